import { z } from "zod";
import { isOpen } from "@/lib/contract/draft";
import { id, prose } from "@/lib/contract/text";
import { accept } from "../record/decision";
import { defineVerb } from "../record/verb";
import { maySee, notFound, wrongState } from "./access";
import { readHeld, stateAt } from "./move-draft";
import { stopDraft } from "./stop-draft";

export const cancelDraft = defineVerb({
  name: "cancel a draft",
  input: z.strictObject({ draftId: id, reason: prose(5000).trim().default("") }),
  who: ["agent", "owner", "director"],
  facts: (read, { draftId }) => readHeld(read, draftId),
  decide(held, { reason }, now, caller) {
    if (!held || !maySee(caller, held.draft)) return notFound("cancel a draft", held);
    if (!isOpen(stateAt(held.draft, now))) return wrongState(held.draft, now);
    const { current, effects } = stopDraft(held, "cancelled", caller, reason, now);
    return accept(current, effects);
  },
});
