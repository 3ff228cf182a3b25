import { maySee, notFound } from "../drafts/access";
import { readHeld } from "../drafts/move-draft";
import { stopDraft } from "../drafts/stop-draft";
import { accept } from "../record/decision";
import { defineVerb } from "../record/verb";
import { asShown, declineUnlessCurrent } from "./as-shown";

/** Saying no needs one of the draft's scopes, but no band: it can only make things safer. */
export const rejectDraft = defineVerb({
  name: "reject a draft",
  input: asShown,
  who: ["owner", "director"],
  facts: (read, { draftId }) => readHeld(read, draftId),
  decide(held, shown, now, caller) {
    if (!held || !maySee(caller, held.draft)) return notFound("reject a draft", held);
    const outdated = declineUnlessCurrent(held.draft, shown, now);
    if (outdated) return outdated;
    const { current, effects } = stopDraft(held, "rejected", caller, shown.words, now);
    return accept(current, effects);
  },
});
