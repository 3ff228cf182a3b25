import { z } from "zod";
import { id } from "@/lib/contract/text";
import { accept, decline } from "../record/decision";
import { defineVerb } from "../record/verb";
import { removeDelegation } from "./delegation-changes";

export const endDelegation = defineVerb({
  name: "end a delegation",
  input: z.strictObject({ delegationId: id }),
  who: ["owner"],
  facts: (read, { delegationId }) => read.one("Delegation", { id: delegationId }),
  decide(delegation, _input, now) {
    if (!delegation || delegation.endsAt <= now)
      return decline("not_found", "That delegation has already ended.");
    return accept(null, removeDelegation(delegation, "The owner ended it early."));
  },
});
