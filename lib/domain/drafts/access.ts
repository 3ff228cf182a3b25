import type { DraftState } from "@/lib/contract/draft";
import type { Prisma } from "@/lib/platform/database/generated/client";
import type { Caller } from "../directory/caller";
import { type Decision, decline, denial } from "../record/decision";
import { type Draft, stateAt } from "./move-draft";

/** An agent sees its own drafts, and a director those that need one of their scopes. */
export function maySee(caller: Caller, draft: Pick<Draft, "agentId" | "scopes">): boolean {
  if (caller.role === "agent") return draft.agentId === caller.id;
  if (caller.role === "director") return caller.holdings.some(({ scope }) => draft.scopes.includes(scope));
  return caller.role === "owner" || caller.role === "auditor" || caller.role === "system";
}

/** The same rule as `maySee`, for a query. */
export function visibleTo(
  caller: Caller<"owner" | "auditor" | "director" | "agent">,
): Prisma.DraftWhereInput {
  if (caller.role === "agent") return { agentId: caller.id };
  return caller.role === "director" ? { scopes: { hasSome: caller.holdings.map(({ scope }) => scope) } } : {};
}

export const NO_SUCH_DRAFT = "There is no such draft, or it is not yours to see.";

/** A draft that is out of reach gets the same answer as one that does not exist, but the attempt is recorded. */
export function notFound(attempt: string, unseen: { draft: Draft } | undefined): Decision<never> {
  const effects = unseen ? [denial(attempt, "The draft is outside what they may see.", unseen.draft.id)] : [];
  return decline("not_found", NO_SUCH_DRAFT, effects);
}

const STATE_WORDS: Record<DraftState, string> = {
  waiting: "It is waiting for a person.",
  returned: "It is back with the agent.",
  cleared: "It has already been cleared to leave.",
  sending: "It has already been released.",
  done: "It has already been carried out.",
  failed: "It has already failed.",
  unknown: "It was released, and may have been carried out.",
  refused: "The Door has refused it.",
  rejected: "It has been rejected.",
  cancelled: "It has been cancelled.",
  expired: "It has expired.",
};

/** Tells whoever lost a race what happened instead. */
export function wrongState(draft: Draft, now: Date): Decision<never> {
  const state = stateAt(draft, now);
  const why = state === draft.state ? ` ${draft.stateReason}` : "";
  return decline("wrong_state", STATE_WORDS[state] + why);
}
