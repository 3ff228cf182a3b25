import { z } from "zod";
import { sha256 } from "@/lib/contract/text";
import { accept } from "../record/decision";
import { entry, remove } from "../record/effects";
import { defineVerb } from "../record/verb";

/** Whoever holds a session's token may end it. */
export const endSession = defineVerb({
  name: "sign out",
  input: z.strictObject({ hash: sha256 }),
  who: ["system"],
  facts: (read, { hash }) => read.one("Session", { hash }),
  decide(session) {
    if (!session) return accept(null);
    const ended = entry("access.signed_out", { person: session.personId, facts: { session: session.id } });
    return accept(null, [remove("Session", session), ended]);
  },
});
