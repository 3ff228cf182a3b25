import { earliest } from "@/lib/contract/duration";
import { sha256 } from "@/lib/contract/text";
import { newId } from "@/lib/platform/ids";
import type { Caller } from "../directory/caller";
import { scopeId } from "../directory/standing";
import { maySee, notFound } from "../drafts/access";
import { doorColumns, faultEntries, withDelaysAsHolds } from "../drafts/door-record";
import { type Draft, moveDraft, type Moved, revisionFacts } from "../drafts/move-draft";
import { holdAgain, refuseNow, voided } from "../drafts/review";
import { decisionBy } from "../drafts/stop-draft";
import { accept, decline, deny } from "../record/decision";
import { entry, insert } from "../record/effects";
import type { Row } from "../record/rows";
import { defineVerb } from "../record/verb";
import { asShown, declineUnlessCurrent, holdsDigest } from "./as-shown";
import { isTheirOwn, scopesLeft, showsAll } from "./authority";
import {
  type ApprovalFile,
  type Prospect,
  readApprovalFile,
  stillNeeds,
  weighApproval,
} from "./weigh-approval";

const ATTEMPT = "approve a draft";
const SOMETHING_NEW =
  "The Door has found something new since you opened this. Read why it waits, then decide.";

export const approveDraft = defineVerb({
  name: ATTEMPT,
  input: asShown.extend({ holds: sha256.optional() }),
  who: ["owner", "director"],
  facts: (read, { draftId }) => readApprovalFile(read, draftId),

  decide(file, shown, now, caller) {
    if (!file || !maySee(caller, file.draft)) return notFound(ATTEMPT, file);
    const outdated = declineUnlessCurrent(file.draft, shown, now);
    if (outdated) return outdated;

    const prospect = weighApproval(file, caller, now);
    const { answer, forbidden, needless } = prospect;
    if (forbidden) return deny(ATTEMPT, forbidden, file.draft.id);
    if (answer.refusal) {
      return decline(
        "wrong_state",
        `The Door now refuses it. ${answer.refusal.reason}`,
        refuseNow(file, answer, now).effects,
      );
    }
    // A page shows the Door's answer as of when it was drawn; without its word, the stored answer was shown.
    const seen = shown.holds
      ? shown.holds === holdsDigest({ ...file.draft, holds: answer.holds })
      : showsAll(file.draft.holds, answer.holds);
    if (!seen) return decline("stale", SOMETHING_NEW, holdAgain(file, answer, now).effects);
    if (needless) return decline("wrong_state", needless);

    const { current, effects } = addApproval(file, prospect, caller, shown.words, now);
    return accept(current, effects);
  },
});

function addApproval(
  file: ApprovalFile,
  prospect: Prospect,
  caller: Caller<"owner" | "director">,
  words: string,
  now: Date,
): Moved {
  const { draft, revision, door, total } = file;
  const { answer, under, others, clears, expiresAt } = prospect;
  const approval: Row<"Approval"> = {
    id: newId("apr", now),
    revisionId: revision.id,
    payloadHash: draft.payloadHash,
    personId: caller.id,
    under,
    total: total?.amount ?? null,
    holds: answer.holds,
    createdAt: now,
    expiresAt,
    voidedAt: null,
  };
  const approvals = [...others, approval];
  const approvalIds = approvals.map(({ id }) => id);
  const approvedBy = `${caller.person.name} approved it.`;
  const progress: Partial<Draft> = clears
    ? {
        state: "cleared",
        stateReason: approvedBy,
        clearedBy: "person",
        undoUntil: prospect.undoUntil,
        leaveAt: answer.leaveAt,
        expiresAt: earliest(expiresAt, ...others.map((other) => other.expiresAt)),
      }
    : { stateReason: `${approvedBy} ${stillNeeds(scopesLeft(approvals, answer.scopes))}` };
  const patch = {
    approvalIds,
    decision: decisionBy(caller.person.name, "approved", words, now),
    ...doorColumns(door, withDelaysAsHolds(answer)),
    ...progress,
  };
  return moveDraft(file, patch, now, [
    insert("Approval", approval),
    ...voided(file, approvalIds),
    ...faultEntries(draft.id, answer),
    entry("draft.approved", {
      draft: draft.id,
      facts: {
        kind: draft.kind,
        register: door.register.version,
        approval: approval.id,
        under: under.map(({ scope, via }) => ({ scope: scopeId(scope), via })),
        total: total ?? undefined,
        requester: draft.requesterId ?? undefined,
        own: isTheirOwn(draft, caller.id),
        expiresAt: expiresAt.toISOString(),
        clears,
        ...revisionFacts(draft),
      },
      detail: {
        words,
        scopes: under.map(({ scope }) => scope),
        resourceVersion: revision.context.resource?.version,
      },
    }),
  ]);
}
