import type { z } from "zod";
import { earliest } from "@/lib/contract/duration";
import { failure } from "@/lib/contract/outcome";
import { prose, sha256 } from "@/lib/contract/text";
import { newId } from "@/lib/platform/ids";
import type { Caller } from "../directory/caller";
import { scopeId } from "../directory/standing";
import { maySee, notFound } from "../drafts/access";
import { doorColumns, faultEntries, withDelaysAsHolds } from "../drafts/door-record";
import { type Current, type Draft, moveDraft, type Moved, revisionFacts } from "../drafts/move-draft";
import { holdAgain, refuseNow, voided } from "../drafts/review";
import { decisionBy } from "../drafts/stop-draft";
import { accept, type Decision, decline, deny } from "../record/decision";
import { entry, insert } from "../record/effects";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";
import { defineVerb } from "../record/verb";
import { asShown, declineUnlessCurrent, holdsDigest } from "./as-shown";
import { type AttentionSigns, noteAttention, readRun, reportedAttention } from "./attention-signs";
import { isTheirOwn, needsPasskey, scopesLeft, showsAll } from "./authority";
import { riskyValue } from "./risky-value";
import {
  checkSigning,
  judgeSigning,
  readSigning,
  type Signed,
  signing,
  type SigningFacts,
} from "./signed-approval";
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
const UNSIGNED = "An approval of this draft must be signed with your passkey.";

const approving = asShown.extend({
  holds: sha256.optional(),
  /** The draft's risky value, where it has one. */
  typed: prose(500).default(""),
  attention: reportedAttention.optional(),
});
type Approving = z.output<typeof approving>;
type Approver = Caller<"owner" | "director">;
type Facts = {
  file: ApprovalFile | undefined;
  run: Awaited<ReturnType<typeof readRun>> | undefined;
  assertion?: SigningFacts;
};

export const approveDraft = defineVerb({
  name: ATTEMPT,
  input: approving,
  who: ["owner", "director"],
  facts: readFacts,
  decide: decideApproval,
});

/** A verb of its own, so that an unsigned approval has nothing to prepare and needs no database read. */
export const approveWithPasskey = defineVerb({
  name: ATTEMPT,
  input: approving.extend({ signing }),
  who: ["owner", "director"],
  async prepare(app, { signing: given, ...shown }, actor) {
    const checked = await checkSigning(app, actor.id, given);
    return checked.ok ? { ok: true as const, value: { ...shown, checked: checked.value } } : checked;
  },
  facts: async (read, input, caller): Promise<Facts> => ({
    ...(await readFacts(read, input, caller)),
    assertion: await readSigning(read, input.checked),
  }),
  decide: decideApproval,
});

async function readFacts(read: Read, { draftId, attention }: Approving, caller: Approver): Promise<Facts> {
  return { file: await readApprovalFile(read, draftId), run: attention && (await readRun(read, caller.id)) };
}

function decideApproval(
  { file, run, assertion }: Facts,
  shown: Approving,
  now: Date,
  caller: Approver,
): Decision<Current> {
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
  const risky = riskyValue(file.door);
  if (risky && !risky.matches(shown.typed)) {
    const message = shown.typed ? "That is not what the draft says. Read it again." : `${risky.ask}.`;
    return { outcome: { ...failure("invalid", message), fields: { typed: message } }, effects: [] };
  }

  const judged = assertion && judgeSigning(assertion, file, prospect, caller.id, now);
  if (judged?.ok === false) return { outcome: judged, effects: [] };
  if (!judged && needsPasskey(answer)) return decline("stale", UNSIGNED);

  const noted = shown.attention && noteAttention(shown.attention, run, caller.id, now);
  const said = { words: shown.words, typed: risky && shown.typed, attention: noted?.signs };
  const { current, effects } = addApproval(file, prospect, caller, said, judged?.value, now);
  return accept(current, noted ? [...effects, noted.effect] : effects);
}

function addApproval(
  file: ApprovalFile,
  prospect: Prospect,
  caller: Approver,
  said: { words: string; typed?: string; attention?: AttentionSigns },
  signed: Signed | undefined,
  now: Date,
): Moved {
  const { draft, revision, door, total } = file;
  const { answer, under, others, clears } = prospect;
  const { expiresAt } = signed ?? prospect;
  const approval: Row<"Approval"> = {
    id: newId("apr", now),
    revisionId: revision.id,
    payloadHash: draft.payloadHash,
    personId: caller.id,
    under,
    total: total?.amount ?? null,
    holds: answer.holds,
    passkeyId: signed?.facts.passkey ?? null,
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
    decision: decisionBy(caller.person.name, "approved", said.words, now),
    ...doorColumns(door, withDelaysAsHolds(answer)),
    ...progress,
  };
  return moveDraft(file, patch, now, [
    insert("Approval", approval),
    ...(signed?.effects ?? []),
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
        signed: signed?.facts,
        ...revisionFacts(draft),
      },
      detail: {
        ...said,
        scopes: under.map(({ scope }) => scope),
        resourceVersion: revision.context.resource?.version,
      },
    }),
  ]);
}
