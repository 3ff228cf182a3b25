import type { RegisterSettings } from "@/lib/contract/register";
import { REASSESS } from "../drafts/jobs";
import { type Effect, entry, insert } from "../record/effects";

type NewVersion = {
  version: number;
  settings: RegisterSettings;
  reason: string;
  loosened: boolean;
  setIn?: Record<string, number>;
};

/** The caller also points the company at the new version. */
export function addRegisterVersion(given: NewVersion, actorId: string, now: Date): Effect[] {
  const { version, settings, reason, loosened, setIn = {} } = given;
  return [
    insert("RegisterVersion", { id: version, settings, setIn, loosened, actorId, reason, createdAt: now }),
    entry("register.changed", { facts: { register: version, loosened }, detail: { settings, reason } }),
    REASSESS,
  ];
}
