import type { RegisterSettings } from "@/lib/contract/register";
import { REASSESS } from "../drafts/jobs";
import { type Effect, entry, insert, update } from "../record/effects";
import type { Row } from "../record/rows";
import type { Difference } from "./compare-registers";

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

/** Puts the version after `row` in force. */
export function saveNextVersion(
  company: Row<"Company">,
  row: Row<"RegisterVersion">,
  { settings, changes, reason }: { settings: RegisterSettings; changes: Difference[]; reason: string },
  actorId: string,
  now: Date,
): Effect[] {
  const version = row.id + 1;
  const setIn = { ...row.setIn };
  for (const { key, after } of changes) {
    if (after === undefined) delete setIn[key];
    else setIn[key] = version;
  }
  const loosened = changes.some(({ loosens }) => loosens);
  return [
    ...addRegisterVersion({ version, settings, reason, loosened, setIn }, actorId, now),
    update("Company", company, { registerVersion: version }),
  ];
}
