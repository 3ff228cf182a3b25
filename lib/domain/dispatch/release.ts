import { sha256Hex } from "@/lib/proof/digest";
import { isPaused } from "../door/rules/paused";
import { runDoor } from "../door/run-door";
import { wrongState } from "../drafts/access";
import { notBefore } from "../drafts/clocks";
import { doorColumns, doorDetail, doorFacts, faultEntries } from "../drafts/door-record";
import { type Current, moveDraft, stateAt } from "../drafts/move-draft";
import { type DraftFile, reschedule, withdrawClearance } from "../drafts/review";
import { accept, type Decision, decline, postpone } from "../record/decision";
import { entry, insert } from "../record/effects";
import { settle } from "./settle";

/**
 * The only way out. Runs the Door again, checks the approvers' authority again, and uses up the clearance.
 * Whoever gets an accepted answer has until `leaseUntil` to say what happened.
 */
export function release(file: DraftFile, leaseUntil: Date, now: Date): Decision<Current> {
  const { draft, revision, door } = file;
  if (stateAt(draft, now) !== "cleared") return wrongState(draft, now);
  const earliest = notBefore(door, now, draft.undoUntil);
  if (earliest > now) return postpone("not_yet", "It is cleared, but may not leave yet.", earliest);

  if (sha256Hex(revision.bytes) !== draft.payloadHash) {
    const reason = "The stored payload is not the one that was cleared, so nothing was sent.";
    return decline("wrong_state", reason, settle(file, { state: "failed", reason }, now).effects);
  }
  const answer = runDoor(door, now, draft.leaveAt ?? now);
  const stopped = withdrawClearance(file, answer, now);
  if (stopped) return { ...wrongState(stopped.current.draft, now), effects: stopped.effects };
  if (answer.delay || isPaused(door)) {
    const { reason } = answer.delay ?? answer.verdicts.find(({ rule }) => rule === "paused")!;
    return postpone("not_yet", reason, answer.leaveAt, reschedule(file, answer, now).effects);
  }

  const patch = {
    state: "sending" as const,
    leaveAt: null,
    expiresAt: leaseUntil,
    ...doorColumns(door, answer),
  };
  const { id: draftId, payloadHash, approvalIds, expiresAt } = draft;
  const { current, effects } = moveDraft(file, patch, now, (released) => [
    insert("Release", { id: revision.id, draftId, payloadHash, approvalIds, at: now, expiresAt }),
    ...faultEntries(draftId, answer),
    entry("draft.released", {
      draft: draftId,
      facts: { approvals: approvalIds, expiresAt: expiresAt.toISOString(), ...doorFacts(released) },
      detail: doorDetail(released),
    }),
  ]);
  return accept(current, effects);
}
