import { maySee, notFound } from "../drafts/access";
import { readHeld } from "../drafts/move-draft";
import { stopDraft } from "../drafts/stop-draft";
import { accept } from "../record/decision";
import { defineVerb } from "../record/verb";
import { asShown, declineUnlessCurrent } from "./as-shown";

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
  decide(held, shown, now, caller) {
    if (!held || !maySee(caller, held.draft)) return notFound(ATTEMPT, held);
    const outdated = declineUnlessCurrent(held.draft, shown, now);
    if (outdated) return outdated;
    const { current, effects } = stopDraft(held, "returned", caller, shown.words, now);
    return accept(current, effects);
  },
});
