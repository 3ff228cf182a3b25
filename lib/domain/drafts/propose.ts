// What a first submission, an agent's revision and a person's edit have in common.
import { rightTo } from "@/lib/contract/agent";
import { after, MINUTE } from "@/lib/contract/duration";
import { type DoorFacts, readDoorFacts } from "../door/door-facts";
import { type DoorAnswer, runDoor } from "../door/run-door";
import { accept, type Decision, decline, denial, postpone } from "../record/decision";
import { type Effect, entry, insert } from "../record/effects";
import { spendAllowance } from "../record/meter";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";
import { isOutdated, readResource, type Resource } from "../resources/resource";
import { declineIfClosed, readRun, type Run } from "../runs/run";
import { clearedUntil, decideBy, notBefore } from "./clocks";
import {
  citedFigures,
  doorColumns,
  doorDetail,
  doorFacts,
  faultEntries,
  whyItWaits,
  withDelaysAsHolds,
} from "./door-record";
import { type Current, type Draft, type Held, moveDraft, type Moved, withoutClearance } from "./move-draft";
import type { Prepared } from "./prepare-revision";
import { revisionId } from "./revision";
import { titleOf } from "./title";

export type ProposalFacts = {
  prepared: Prepared;
  door: DoorFacts;
  /** The message that it says it answers, if that message was for this agent. */
  answers: Row<"InboundMessage"> | undefined;
  run: Run | undefined;
  resource: Resource | undefined;
  meter: Row<"Meter"> | undefined;
  waiting: number;
};

/** A draft before the revision. A new one has no revision yet. */
export type Before = Omit<Held, "revision">;

export async function readProposal(read: Read, prepared: Prepared, draftId?: string): Promise<ProposalFacts> {
  const { agentId, context } = prepared;
  return {
    prepared,
    door: await readDoorFacts(read, { draftId, ...prepared }),
    answers: context.inReplyTo
      ? await read.one("InboundMessage", { id: context.inReplyTo, agentId })
      : undefined,
    run: context.runId ? await readRun(read, agentId, context.runId) : undefined,
    resource: await readResource(read, context),
    meter: await read.one("Meter", { id: agentId }),
    waiting: await read.count("Draft", { agentId, state: "waiting" }),
  };
}

/** An agent's proposal: its rate, its right and its share of the inbox are checked around the Door. */
export function decideProposal(before: Before, facts: ProposalFacts, now: Date): Decision<Current> {
  const { agent, payload, register } = facts.door;
  const { draftsPerAgentPerMinute: most, waitingPerAgent } = register;
  const spent = spendAllowance(facts.meter, { id: agent.id, most, per: MINUTE }, now);
  if ("retryAt" in spent)
    return postpone("rate_limited", `The limit is ${most} drafts a minute.`, spent.retryAt);

  if (rightTo(agent.may, payload) === "none") {
    const reason = `This agent has no right to ${payload.kind === "tool" ? `tool:${payload.name}` : payload.kind}.`;
    return decline("forbidden", reason, [spent.effect, denial("submit a draft", reason)]);
  }
  const closed =
    declineIfClosed(before.run, "revise a draft", [spent.effect]) ??
    declineIfClosed(facts.run, "submit a draft", [spent.effect]);
  if (closed) return closed;
  const fault = findFault(before.draft, facts, now);
  if (fault) return decline("invalid", fault);
  if (isOutdated(facts.prepared.context, facts.resource))
    return decline("stale", "resource.version: That record has changed since. Read it again.");

  const { current, effects } = addRevision(before, facts, agent.id, now);
  const joinsInbox = current.draft.state === "waiting" && before.draft.state !== "waiting";
  if (joinsInbox && facts.waiting >= waitingPerAgent) {
    return postpone(
      "rate_limited",
      `The limit is ${waitingPerAgent} drafts waiting for a person.`,
      after(now, MINUTE),
    );
  }
  return accept(current, [spent.effect, ...effects]);
}

function findFault(draft: Draft, { prepared, answers }: ProposalFacts, now: Date): string | undefined {
  const { expiresAt, notBefore: start, inReplyTo } = prepared.context;
  if (prepared.payload.kind !== draft.kind) return `payload.kind: A revision must stay a ${draft.kind}.`;
  if (expiresAt && new Date(expiresAt) <= now) return "expiresAt: That time has passed.";
  if (expiresAt && start && new Date(start) >= new Date(expiresAt))
    return "notBefore: It is not before expiresAt.";
  if (inReplyTo && !answers) return "inReplyTo: This agent has no such message.";
  if (answers && draft.requesterId && answers.personId !== draft.requesterId) {
    return "inReplyTo: A revision cannot change who asked.";
  }
  return undefined;
}

/** Puts a new revision to the Door. Whatever approved the last one is void. */
export function addRevision(
  before: Before,
  facts: ProposalFacts,
  authorId: string,
  now: Date,
  edited = authorId !== before.draft.agentId,
): Moved {
  const { bytes, payload, payloadHash, context } = facts.prepared;
  const { id, agentId, editorIds, requesterId, runId } = before.draft;
  const number = before.draft.revision + 1;
  const revision = {
    id: revisionId({ id, revision: number }),
    draftId: id,
    number,
    bytes,
    payloadHash,
    context,
    authorId,
    createdAt: now,
  };
  // Once a person has been asked, no revision can take the draft past them.
  const beenToAPerson = authorId !== agentId || (number > 1 && before.draft.clearedBy !== "register");
  const answer = runDoor(facts.door, notBefore(facts.door, now));
  const routed = route(facts.door, answer, beenToAPerson, now);
  const patch = {
    revision: number,
    payloadHash,
    title: titleOf(payload),
    runId: runId ?? context.runId ?? null,
    resourceId: context.resource?.id ?? null,
    requesterId: requesterId ?? facts.answers?.personId ?? null,
    editorIds: edited ? [...new Set([...editorIds, authorId])] : editorIds,
    decision: before.draft.decision?.type === "returned" ? before.draft.decision : null,
    decideBy: decideBy(facts.door, now),
    ...routed,
  };
  const told = (draft: Draft): Effect =>
    entry(number === 1 ? "draft.submitted" : "draft.revised", {
      draft: id,
      facts: {
        kind: draft.kind,
        state: routed.state,
        expiresAt: draft.expiresAt.toISOString(),
        requester: draft.requesterId ?? undefined,
        ...doorFacts(draft),
      },
      detail: { context, figures: citedFigures(facts.door, answer), ...doorDetail(draft) },
    });
  return moveDraft(
    { draft: before.draft, revision, approvals: before.approvals, traffic: before.traffic },
    patch,
    now,
    (draft) => [insert("Revision", revision), told(draft), ...faultEntries(id, answer)],
  );
}

type Routed = Partial<Draft> & { state: "waiting" | "cleared" | "refused" };

/** Where the Door's answer sends a new revision. */
export function route(door: DoorFacts, answer: DoorAnswer, beenToAPerson: boolean, now: Date): Routed {
  const waits = beenToAPerson || answer.holds.length > 0;
  const broken = answer.verdicts.find(({ broke, outcome }) => broke && outcome === "refuse");
  const refusal = answer.refusal ?? broken ?? (waits ? undefined : answer.delay);
  if (refusal) {
    const retryAt = answer.refusal ? lastRetry(answer) : refusal.retryAt;
    const columns = { ...withoutClearance("refused", refusal.reason), ...doorColumns(door, answer) };
    return { ...columns, expiresAt: now, leaveAt: retryAt ? new Date(retryAt) : null };
  }
  const columns = doorColumns(door, withDelaysAsHolds(answer));
  if (waits)
    return { expiresAt: decideBy(door, now), ...withoutClearance("waiting", whyItWaits(answer)), ...columns };
  return {
    state: "cleared",
    stateReason: `Version ${door.register.version} of the Register lets it go without a person.`,
    clearedBy: "register",
    leaveAt: answer.leaveAt,
    expiresAt: clearedUntil(door, answer.leaveAt),
    approvalIds: [],
    undoUntil: null,
    ...columns,
  };
}

/** Trying again helps only if every refusal has an end. */
function lastRetry({ verdicts }: DoorAnswer): string | undefined {
  const times = verdicts.filter(({ outcome }) => outcome === "refuse").map(({ retryAt }) => retryAt);
  return times.every((time) => time !== undefined) ? times.sort().at(-1) : undefined;
}
