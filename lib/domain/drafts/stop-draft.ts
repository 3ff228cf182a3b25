import type { PersonDecision } from "@/lib/contract/draft";
import type { Caller } from "../directory/caller";
import { entry } from "../record/effects";
import { type Held, moveDraft, type Moved, revisionFacts, withoutClearance } from "./move-draft";

export function decisionBy(
  name: string,
  type: PersonDecision["type"],
  words: string,
  now: Date,
): PersonDecision {
  return { type, by: name, words, at: now.toISOString() };
}

/** Takes a draft out of the inbox, or off its way out, on the caller's word. */
export function stopDraft(
  held: Held,
  state: "rejected" | "returned" | "cancelled",
  caller: Caller<"owner" | "director" | "agent">,
  words: string,
  now: Date,
): Moved {
  const name = caller.role === "agent" ? caller.agent.name : caller.person.name;
  const reason = `${name} ${state} it${words ? `: ${words}` : "."}`;
  const decision = caller.role === "agent" ? held.draft.decision : decisionBy(name, state, words, now);
  return moveDraft(held, { ...withoutClearance(state, reason), decision }, now, [
    entry(`draft.${state}`, { draft: held.draft.id, facts: revisionFacts(held.draft), detail: { words } }),
  ]);
}
