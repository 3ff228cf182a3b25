import type { DraftState, DraftView } from "./draft";

/** What to do in the two cases where that depends on how the agent is connected. */
export type NextSteps = { toWait: string; toRevise: string };

const DO_NOT_REPEAT = "Do not repeat it or try another way.";

const HEADLINES: Record<DraftState, string> = {
  waiting: "is waiting for a person. Nothing has happened yet.",
  returned: "was sent back to you. Nothing has happened yet.",
  cleared: "may leave, but has not left yet.",
  sending: `is being carried out. ${DO_NOT_REPEAT}`,
  done: "has been carried out. Do not do it again.",
  failed: "failed.",
  unknown: `may or may not have happened, and a person will find out. ${DO_NOT_REPEAT}`,
  refused: "was refused by a rule. Nothing happened.",
  rejected: `was rejected by a person. Nothing happened. ${DO_NOT_REPEAT}`,
  cancelled: "was cancelled. Nothing happened.",
  expired: "ran out of time. Nothing happened, and nobody rejected it.",
};

/** Tells a model, in plain words, where a draft stands and what to do next. */
export function describeDraft(draft: DraftView, steps: NextSteps): string {
  const { state, decision, retryAt } = draft;
  const refusals = draft.verdicts.filter(({ outcome }) => state === "refused" && outcome === "refuse");
  const reasons = new Set([draft.stateReason, ...refusals.map(({ reason }) => reason)]);
  return [
    `Draft ${draft.id} ${HEADLINES[state]}`,
    ...reasons,
    decision?.words && `${decision.by} ${decision.type} it and wrote: ${JSON.stringify(decision.words)}`,
    draft.edited && describeEdit(draft),
    retryAt && `${state === "refused" ? "It could pass if submitted after" : "It can leave at"} ${retryAt}.`,
    (state === "waiting" || state === "cleared") && `${steps.toWait} Do not try another way.`,
    state === "returned" && steps.toRevise,
    `Its page: ${draft.url}`,
  ]
    .filter(Boolean)
    .join("\n");
}

/** An agent that is not told of an edit tends to send the original as well. */
export function describeEdit({ payload }: DraftView): string {
  return `A person changed it, and their version replaces yours: ${JSON.stringify(payload)}`;
}
