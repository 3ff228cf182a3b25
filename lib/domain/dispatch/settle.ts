import type { ConfirmedBy, DraftView, Receipt } from "@/lib/contract/draft";
import { type Held, moveDraft, type Moved, revisionFacts } from "../drafts/move-draft";
import { type Effect, entry } from "../record/effects";
import { queueForAttention } from "./parked";

/** What became of a released draft, and on whose word. */
export type Fate = { reason: string; receipt?: Receipt; report?: DraftView["report"] } & (
  | { state: "done"; confirmedBy: ConfirmedBy }
  | { state: "failed"; confirmedBy?: Exclude<ConfirmedBy, "outbox"> }
  | { state: "unknown"; confirmedBy?: undefined }
);

const MANNER: Record<ConfirmedBy, string> = {
  receipt: "carried out, with a receipt",
  agent: "reported done by its agent, with no receipt",
  person: "recorded as done by a person",
  outbox: "put in the local outbox, and not delivered",
};

export function settle(held: Held, fate: Fate, now: Date): Moved {
  const {
    state,
    reason,
    confirmedBy = null,
    receipt = held.draft.receipt,
    report = held.draft.report,
  } = fate;
  const patch = { state, stateReason: reason, confirmedBy, receipt, report };
  // Its place in the traffic stays at the time of release, unless a later attempt had been planned.
  const cleared = held.draft.leaveAt ? { ...patch, leaveAt: null } : patch;
  const { current, effects } = moveDraft(held, cleared, now, [tell(held, fate)]);
  effects.push(...queueForAttention(held.draft, current.draft));
  return { current, effects };
}

function tell({ draft }: Held, fate: Fate): Effect {
  const facts = revisionFacts(draft);
  const detail = { reason: fate.reason, receipt: fate.receipt, report: fate.report };
  if (fate.state === "unknown") return entry("draft.unknown", { draft: draft.id, facts, detail });
  if (fate.state === "failed") {
    return entry("draft.failed", {
      draft: draft.id,
      facts: { ...facts, confirmedBy: fate.confirmedBy },
      detail,
    });
  }
  return entry("draft.done", {
    draft: draft.id,
    facts: { ...facts, confirmedBy: fate.confirmedBy },
    detail: { ...detail, manner: MANNER[fate.confirmedBy] },
  });
}
