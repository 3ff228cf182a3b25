// The one place where a draft changes, so that what must follow from its state always does.
import { type DraftState, isCounted, isOpen } from "@/lib/contract/draft";
import type { FactsOf } from "@/lib/contract/entries/catalogue";
import { broaden } from "../directory/identity";
import { setPrecedent } from "../door/precedents";
import { type Effect, insert, remove, update, wake } from "../record/effects";
import { existing, type Read } from "../record/read";
import type { Row } from "../record/rows";
import { closeOnDecision, readRun, type Run } from "../runs/run";
import { readRevision, revisionId } from "./revision";

export type Draft = Row<"Draft">;

/** A draft with the rows that hang on its state. */
export type Held = {
  draft: Draft;
  revision: Row<"Revision">;
  approvals: readonly Row<"Approval">[];
  traffic: readonly Row<"Traffic">[];
  run?: Run;
};

/** What the verbs about a draft answer with. */
export type Current = Pick<Held, "draft" | "revision">;

export type Moved = { current: Current; effects: Effect[] };

export async function readHeld(read: Read, id: string): Promise<Held | undefined> {
  const draft = await read.one("Draft", { id });
  if (!draft) return undefined;
  const inTraffic = draft.recipients.length > 0 && isCounted(draft.state);
  return {
    draft,
    revision: await readRevision(read, draft),
    approvals: await Promise.all(draft.approvalIds.map((approval) => existing(read, "Approval", approval))),
    traffic: inTraffic ? await read.all("Traffic", { draftId: id }) : [],
    run: draft.runId ? await readRun(read, draft.agentId, draft.runId) : undefined,
  };
}

/** The state as of `now`, which can be a moment ahead of the sweep that records an expiry. */
export function stateAt(draft: Pick<Draft, "state" | "expiresAt">, now: Date): DraftState {
  return isOpen(draft.state) && now >= draft.expiresAt ? "expired" : draft.state;
}

/** The Door's words, if the pause held it when the Door last looked. */
export function pauseIn({ verdicts }: Pick<Draft, "verdicts">): string | undefined {
  return verdicts.find(({ rule, outcome }) => rule === "paused" && outcome !== "pass")?.reason;
}

/** Why it is in the state that `stateAt` gives and, if it is cleared, why the pause keeps it there. */
export function reasonAt(draft: Draft, now: Date): string {
  if (stateAt(draft, now) !== draft.state) return "Its time ran out.";
  const pause = draft.state === "cleared" && pauseIn(draft);
  return pause ? `${draft.stateReason} ${pause}` : draft.stateReason;
}

/** The facts by which an entry names the current revision. */
export function revisionFacts({ revision, payloadHash }: Draft): FactsOf<"draft.expired"> {
  return { revision, payloadHash };
}

/**
 * Applies `patch`, voids the approvals that it drops, keeps the draft's place in the traffic true, and
 * queues its dispatch. `told` are the Record entries that say why, which may be made from the draft as it then stands.
 */
export function moveDraft(
  held: Held,
  patch: Partial<Draft>,
  now: Date,
  told: Effect[] | ((draft: Draft) => Effect[]),
): Moved {
  const before = held.draft;
  const isBlank = before.revision === 0;
  const changes = patch.state && patch.state !== before.state ? { movedAt: now, ...patch } : patch;
  const change = isBlank ? insert("Draft", { ...before, ...changes }) : update("Draft", before, changes);
  const draft = change.after;
  const dropped = held.approvals.filter(({ id }) => !draft.approvalIds.includes(id));
  const effects = [
    change,
    ...dropped.map((approval) => update("Approval", approval, { voidedAt: now })),
    ...(Array.isArray(told) ? told : told(draft)),
  ];
  if (held.run && patch.decision) effects.push(...closeOnDecision(held.run, draft.id, patch.decision, now));
  if (draft.state !== before.state && (draft.state === "rejected" || draft.state === "unknown")) {
    effects.push(...setPrecedent(draft, held.revision, now));
  }
  if (changes.leaveAt !== undefined || isCounted(draft.state) !== isCounted(before.state)) {
    effects.push(...held.traffic.map((row) => remove("Traffic", row)), ...trafficOf(draft, now));
  }
  if (changes.leaveAt && draft.connector && isCounted(draft.state)) {
    effects.push(wake(draft.id, draft.connector, changes.leaveAt));
  }
  return { current: { draft, revision: held.revision }, effects };
}

/** The columns of a draft that can no longer leave as it stands. */
export function withoutClearance<State extends DraftState>(
  state: State,
  stateReason: string,
): Partial<Draft> & { state: State } {
  return { state, stateReason, approvalIds: [], clearedBy: null, undoUntil: null, leaveAt: null };
}

function trafficOf(draft: Draft, now: Date): Effect[] {
  if (!isCounted(draft.state) || draft.recipients.length === 0) return [];
  const parties = [draft.agentId, ...new Set(draft.recipients.map(broaden))];
  const row = {
    draftId: draft.id,
    revisionId: revisionId(draft),
    at: draft.leaveAt ?? now,
    released: draft.state !== "cleared",
  };
  return parties.map((party, i) => insert("Traffic", { id: `${draft.id}.${i}`, party, ...row }));
}
