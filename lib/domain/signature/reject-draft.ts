import { readHeld } from "../drafts/move-draft";
import { defineVerb } from "../record/verb";
import { asShown } from "./as-shown";
import { stopAsShown } from "./stop-as-shown";

const ATTEMPT = "reject a draft";

export const rejectDraft = defineVerb({
  name: ATTEMPT,
  input: asShown,
  who: ["owner", "director"],
  facts: (read, { draftId }) => readHeld(read, draftId),
  decide: stopAsShown(ATTEMPT, "rejected"),
});
