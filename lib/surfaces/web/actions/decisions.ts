"use server";

import type { Outcome } from "@/lib/contract/outcome";
import type { Current } from "@/lib/domain/drafts/move-draft";
import { approveDraft } from "@/lib/domain/signature/approve-draft";
import { rejectDraft } from "@/lib/domain/signature/reject-draft";
import { act } from "../act";

function told(outcome: Outcome<Current>): Outcome<{ state: string }> {
  return outcome.ok ? { ok: true, value: { state: outcome.value.draft.state } } : outcome;
}

export async function approve(input: unknown): Promise<Outcome<{ state: string }>> {
  return told(await act(approveDraft, input));
}

export async function reject(input: unknown): Promise<Outcome<{ state: string }>> {
  return told(await act(rejectDraft, input));
}
