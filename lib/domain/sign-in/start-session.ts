import { z } from "zod";
import { sha256 } from "@/lib/contract/text";
import { newId } from "@/lib/platform/ids";
import { accept } from "../record/decision";
import { entry, insert } from "../record/effects";
import { defineVerb } from "../record/verb";

/** The web surface calls this as the person, once Auth.js has seen their proof. */
export const startSession = defineVerb({
  name: "sign in",
  input: z.strictObject({ hash: sha256, device: z.string().max(300), expiresAt: z.date() }),
  who: ["owner", "director", "auditor"],
  facts: () => Promise.resolve(null),
  decide(_facts, given, now, { id: personId }) {
    const id = newId("ses", now);
    return accept(null, [
      insert("Session", { id, personId, createdAt: now, ...given }),
      entry("access.signed_in", {
        person: personId,
        facts: { session: id },
        detail: { device: given.device },
      }),
    ]);
  },
});
