// The Door's second look at a stored draft: before an approval, before release, and after a change of settings.
import { type Standing, standingOf } from "../directory/standing";
import { type DoorFacts, readDoorFacts } from "../door/door-facts";
import { type DoorAnswer, isBroken } from "../door/run-door";
import { type Effect, entry } from "../record/effects";
import { existing, type Read } from "../record/read";
import type { Row } from "../record/rows";
import { isComplete, needsPasskey, stillCovers } from "../signature/authority";
import {
  doorColumns,
  doorDetail,
  doorFacts,
  faultEntries,
  whyItWaits,
  withDelaysAsHolds,
} from "./door-record";
import { type Draft, type Held, moveDraft, type Moved, readHeld, withoutClearance } from "./move-draft";
import { openRevision } from "./revision";

/** A draft with all that is needed to judge it again. */
export type DraftFile = Held & { door: DoorFacts; approvers: ReadonlyMap<string, Standing> };

export async function readFile(read: Read, id: string): Promise<DraftFile | undefined> {
  const held = await readHeld(read, id);
  if (!held) return undefined;
  const { payload, reading } = openRevision(held.revision);
  const subject = {
    draftId: id,
    agentId: held.draft.agentId,
    payload,
    reading,
    context: held.revision.context,
    heldFor: held.draft.holds,
  };
  const approvers = new Map<string, Standing>();
  for (const { personId } of held.approvals) {
    approvers.set(personId, await standingOf(read, await existing(read, "Person", personId)));
  }
  return { door: await readDoorFacts(read, subject), approvers, ...held };
}

/** The approvals that still hold, each narrowed to the scopes that its giver still covers. */
export function standingApprovals(file: DraftFile, answer: DoorAnswer, now: Date): Row<"Approval">[] {
  return file.approvals.flatMap((approval) => {
    if (!approval.passkeyId && needsPasskey(answer)) return [];
    const giver = file.approvers.get(approval.personId)!;
    const under = stillCovers(approval, giver, answer, file.door.act.amount, file.draft);
    return under.length > 0 && now < approval.expiresAt ? { ...approval, under } : [];
  });
}

/** Stops a cleared draft that may no longer leave. Returns nothing if its clearance holds. */
export function withdrawClearance(file: DraftFile, answer: DoorAnswer, now: Date): Moved | undefined {
  if (answer.refusal) return refuseNow(file, answer, now);
  // The fault delays it. An incomplete answer is no ground for throwing an approval away.
  if (isBroken(answer)) return undefined;
  const holds =
    file.draft.clearedBy === "register"
      ? answer.holds.length === 0
      : isComplete(standingApprovals(file, answer, now), answer);
  return holds ? undefined : holdAgain(file, answer, now);
}

export function refuseNow(file: DraftFile, answer: DoorAnswer, now: Date): Moved {
  const patch = {
    ...doorColumns(file.door, answer),
    ...withoutClearance("refused", answer.refusal!.reason),
    expiresAt: now,
  };
  return moveDraft(file, patch, now, (draft) => toldAgain("draft.refused", draft, answer));
}

/** Puts it before a person, or keeps it there, with the Door's new answer and the approvals that survive it. */
export function holdAgain(file: DraftFile, answer: DoorAnswer, now: Date): Moved {
  const approvalIds = standingApprovals(file, answer, now).map(({ id }) => id);
  const { decideBy, expiresAt, decision, state } = file.draft;
  const patch = {
    ...doorColumns(file.door, withDelaysAsHolds(answer)),
    ...withoutClearance("waiting", whyItWaits(answer)),
    approvalIds,
    decision: decision?.type === "approved" && approvalIds.length === 0 ? null : decision,
    // The wait is not extended; but where it ran out while the draft was cleared, the clearance's end stands in.
    expiresAt: state === "cleared" && decideBy <= now ? expiresAt : decideBy,
  };
  return moveDraft(file, patch, now, (draft) => [
    ...voided(file, approvalIds),
    ...toldAgain("draft.held", draft, answer),
  ]);
}

/** The entry for the approvals that a move drops. */
export function voided({ draft }: Held, kept: string[]): Effect[] {
  const approvals = draft.approvalIds.filter((id) => !kept.includes(id));
  if (approvals.length === 0) return [];
  const reason =
    "It ran out, its giver no longer has the authority, it now needs a passkey, or the Door found something it was not shown.";
  return [entry("draft.approval_voided", { draft: draft.id, facts: { approvals }, detail: { reason } })];
}

function toldAgain(type: "draft.refused" | "draft.held", draft: Draft, answer: DoorAnswer): Effect[] {
  return [
    entry(type, { draft: draft.id, facts: doorFacts(draft), detail: doorDetail(draft) }),
    ...faultEntries(draft.id, answer),
  ];
}

/** Keeps a draft cleared, to leave when the Door says it can. Only a new cause is worth an entry. */
export function reschedule(file: DraftFile, answer: DoorAnswer, now: Date): Moved {
  const patch = { ...doorColumns(file.door, answer), leaveAt: answer.leaveAt };
  const draft = { ...file.draft, ...patch };
  const causes = ({ verdicts }: Draft): string =>
    verdicts.map(({ outcome, broke }) => outcome + broke).join();
  const facts = { ...doorFacts(draft), retryAt: answer.leaveAt.toISOString() };
  const delayed = answer.leaveAt > now && causes(draft) !== causes(file.draft);
  const told = [
    entry("draft.delayed", { draft: draft.id, facts, detail: doorDetail(draft) }),
    ...faultEntries(draft.id, answer),
  ];
  return moveDraft(file, patch, now, delayed ? told : []);
}
