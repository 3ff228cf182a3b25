import { z } from "zod";
import { id } from "@/lib/contract/text";
import { maySee, notFound, wrongState } from "../drafts/access";
import {
  type Held,
  moveDraft,
  readHeld,
  revisionFacts,
  stateAt,
  withoutClearance,
} from "../drafts/move-draft";
import { accept, decline } from "../record/decision";
import { entry } from "../record/effects";
import type { Row } from "../record/rows";
import { defineVerb } from "../record/verb";

const ATTEMPT = "undo an approval";

/** A person's own approval, while the draft still waits for others or is inside its time to undo. */
export function undoable(
  { draft, approvals }: Held,
  personId: string,
  now: Date,
): Row<"Approval"> | undefined {
  const state = stateAt(draft, now);
  const inTime =
    state === "waiting" || (state === "cleared" && draft.undoUntil !== null && now < draft.undoUntil);
  return inTime ? approvals.find((approval) => approval.personId === personId) : undefined;
}

/** Nothing is released before `undoUntil` and nothing is undone after it, so an undo and a send never both win. */
export const undoApproval = defineVerb({
  name: ATTEMPT,
  input: z.strictObject({ draftId: id }),
  who: ["owner", "director"],
  facts: (read, { draftId }) => readHeld(read, draftId),
  decide(held, _input, now, caller) {
    if (!held || !maySee(caller, held.draft)) return notFound(ATTEMPT, held);
    const { draft } = held;
    const state = stateAt(draft, now);
    if (state !== "waiting" && state !== "cleared") return wrongState(draft, now);
    const approval = undoable(held, caller.id, now);
    if (!approval) {
      const tooLate = held.approvals.some(({ personId }) => personId === caller.id);
      return decline(
        "wrong_state",
        tooLate
          ? "The time to undo has passed. It has not left yet, so you can still cancel it."
          : "You have no approval of this draft to undo.",
      );
    }
    const patch = {
      ...withoutClearance("waiting", `${caller.person.name} took back their approval.`),
      approvalIds: draft.approvalIds.filter((other) => other !== approval.id),
      decision: null,
      expiresAt: state === "cleared" ? draft.decideBy : draft.expiresAt,
    };
    const { current, effects } = moveDraft(held, patch, now, [
      entry("draft.undone", { draft: draft.id, facts: { ...revisionFacts(draft), approval: approval.id } }),
    ]);
    return accept(current, effects);
  },
});
