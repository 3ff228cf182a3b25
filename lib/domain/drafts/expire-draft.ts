import { z } from "zod";
import { type DraftState, hasEnded } from "@/lib/contract/draft";
import { id } from "@/lib/contract/text";
import { readCourse, runOut } from "../dispatch/course";
import { settle } from "../dispatch/settle";
import { accept } from "../record/decision";
import { entry } from "../record/effects";
import { defineVerb } from "../record/verb";
import { type Held, moveDraft, type Moved, readHeld, revisionFacts, withoutClearance } from "./move-draft";

export const expireDraft = defineVerb({
  name: "expire a draft",
  input: z.strictObject({ draftId: id }),
  who: ["system"],
  async facts(read, { draftId }) {
    const held = await readHeld(read, draftId);
    const withConnector = held?.draft.state === "sending" && held.draft.connector;
    return { held, course: withConnector ? await readCourse(read, held) : undefined };
  },
  decide({ held, course }, _input, now) {
    if (!held || hasEnded(held.draft.state) || now < held.draft.expiresAt) return accept(null);
    return accept(null, course ? runOut(course, now) : expire(held, now).effects);
  },
});

const WHY: Partial<Record<DraftState, string>> = {
  waiting: "Nobody decided in time.",
  returned: "The agent did not revise it in time.",
};

function expire(held: Held, now: Date): Moved {
  const { draft } = held;
  if (draft.state === "sending") {
    return settle(held, { state: "unknown", reason: "The agent claimed it and never reported." }, now);
  }
  const reason = WHY[draft.state] ?? "Its clearance ran out before it left.";
  return moveDraft(held, withoutClearance("expired", reason), now, [
    entry("draft.expired", { draft: draft.id, facts: revisionFacts(draft), detail: { reason } }),
  ]);
}
