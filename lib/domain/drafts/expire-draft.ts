import { z } from "zod";
import { type DraftState, hasEnded } from "@/lib/contract/draft";
import { id } from "@/lib/contract/text";
import { settle } from "../dispatch/settle";
import { accept } from "../record/decision";
import { entry } from "../record/effects";
import { defineVerb } from "../record/verb";
import { type Held, moveDraft, type Moved, readHeld, revisionFacts, withoutClearance } from "./move-draft";

export const expireDraft = defineVerb({
  name: "expire a draft",
  input: z.strictObject({ draftId: id }),
  who: ["system"],
  facts: (read, { draftId }) => readHeld(read, draftId),
  decide(held, _input, now) {
    const due = held && !hasEnded(held.draft.state) && now >= held.draft.expiresAt;
    return accept(null, due ? expire(held, now).effects : []);
  },
});

const WHY: Partial<Record<DraftState, string>> = {
  waiting: "Nobody decided in time.",
  returned: "The agent did not revise it in time.",
};

function expire(held: Held, now: Date): Moved {
  const { draft } = held;
  if (draft.state === "sending") {
    // Between attempts it has a time for the next one, and then nothing can have happened.
    if (draft.leaveAt)
      return settle(held, { state: "failed", reason: `Time ran out. ${draft.stateReason}` }, now);
    const reason = draft.connector
      ? "No answer came back in time."
      : "The agent claimed it and never reported.";
    return settle(held, { state: "unknown", reason }, now);
  }
  const reason = WHY[draft.state] ?? "Its clearance ran out before it left.";
  return moveDraft(held, withoutClearance("expired", reason), now, [
    entry("draft.expired", { draft: draft.id, facts: revisionFacts(draft), detail: { reason } }),
  ]);
}
