import { readHeld } from "../drafts/move-draft";
import { defineVerb } from "../record/verb";
import { asShown } from "./as-shown";
import { stopAsShown } from "./stop-as-shown";

const ATTEMPT = "request evidence for a draft";

/** Returns a draft to its agent with a question. Its next revision waits for a person again. */
export const requestEvidence = defineVerb({
  name: ATTEMPT,
  input: asShown.refine(({ words }) => words !== "", {
    path: ["words"],
    error: "Say what you need to see",
  }),
  who: ["owner", "director"],
  facts: (read, { draftId }) => readHeld(read, draftId),
  decide: stopAsShown(ATTEMPT, "returned"),
});
