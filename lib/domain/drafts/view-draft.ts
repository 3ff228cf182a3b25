import type { DraftState, DraftView } from "@/lib/contract/draft";
import type { Installation } from "../installation";
import { type Current, type Draft, reasonAt, stateAt } from "./move-draft";
import { openRevision } from "./revision";

export function draftPath(id: string): string {
  return `/inbox/${id}`;
}

/** A draft as its agent sees it. */
export function viewDraft({ settings, clock }: Installation, { draft, revision }: Current): DraftView {
  const now = clock.now();
  const state = stateAt(draft, now);
  const { payload, salt } = openRevision(revision);
  const retryAt = state !== "expired" && draft.leaveAt && draft.leaveAt > now ? draft.leaveAt : null;
  return {
    id: draft.id,
    url: settings.appUrl + draftPath(draft.id),
    state,
    stateReason: reasonAt(draft, now),
    next: nextStep(state, draft, retryAt),
    revision: draft.revision,
    edited: draft.editorIds.length > 0,
    payload,
    salt,
    payloadHash: draft.payloadHash,
    ...revision.context,
    verdicts: draft.verdicts,
    scopes: draft.scopes,
    carriedOutBy: draft.connector ? "countersign" : "agent",
    clearedBy: draft.clearedBy,
    decision: draft.decision,
    confirmedBy: draft.confirmedBy,
    receipt: draft.receipt,
    report: draft.report,
    createdAt: draft.createdAt.toISOString(),
    expiresAt: draft.expiresAt.toISOString(),
    retryAt: retryAt?.toISOString() ?? null,
  };
}

function nextStep(state: DraftState, { connector }: Draft, retryAt: Date | null): DraftView["next"] {
  if (state === "waiting") return "wait";
  if (state === "returned") return "revise";
  if (state === "cleared") return connector || retryAt ? "wait" : "claim";
  if (state === "sending") return connector ? "wait" : "report";
  return null;
}
