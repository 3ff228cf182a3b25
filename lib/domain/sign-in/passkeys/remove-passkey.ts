import { z } from "zod";
import { id } from "@/lib/contract/text";
import { accept, decline } from "../../record/decision";
import { type Effect, entry, remove } from "../../record/effects";
import type { Row } from "../../record/rows";
import { defineVerb } from "../../record/verb";

/** Its public key stays on the Record, so what it has signed can still be checked. */
export function passkeyRemoval(passkey: Row<"Passkey">): Effect[] {
  const { personId: person, name } = passkey;
  return [
    remove("Passkey", passkey),
    entry("passkey.removed", { person, facts: { passkey: passkey.id }, detail: { name } }),
  ];
}

/** It needs no recent sign-in: someone who has lost a device must be able to act at once. */
export const removePasskey = defineVerb({
  name: "remove a passkey",
  input: z.strictObject({ passkeyId: id }),
  who: ["owner", "director", "auditor"],
  facts: (read, { passkeyId }) => read.one("Passkey", { id: passkeyId }),
  decide(passkey, _input, _now, caller) {
    if (passkey?.personId !== caller.id)
      return decline("not_found", "That passkey has already been removed.");
    return accept(null, passkeyRemoval(passkey));
  },
});
