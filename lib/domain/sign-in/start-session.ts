import { z } from "zod";
import { SIGN_IN_METHODS } from "@/lib/contract/entries/access-entries";
import { sha256 } from "@/lib/contract/text";
import { newId } from "@/lib/platform/ids";
import { accept } from "../record/decision";
import { entry, insert } from "../record/effects";
import { defineVerb } from "../record/verb";
import { admit, readAdmission } from "./admission";

/** The web surface calls this as the person, once it has seen their proof. */
export const startSession = defineVerb({
  name: "sign in",
  input: z.strictObject({
    hash: sha256,
    device: z.string().max(300),
    expiresAt: z.date(),
    method: z.enum(SIGN_IN_METHODS).default("link"),
  }),
  who: ["owner", "director", "auditor"],
  facts: (read, _given, { id }) => readAdmission(read, id),
  decide(admission, given, now, { id: personId }) {
    const id = newId("ses", now);
    return accept(null, [
      insert("Session", { id, personId, createdAt: now, ...given }),
      ...admit(admission, now),
      entry("access.signed_in", {
        person: personId,
        facts: { session: id, method: given.method },
        detail: { device: given.device },
      }),
    ]);
  },
});
