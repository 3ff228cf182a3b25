"use server";

import type { DraftState } from "@/lib/contract/draft";
import type { Outcome } from "@/lib/contract/outcome";
import { maySee } from "@/lib/domain/drafts/access";
import { cancelDraft } from "@/lib/domain/drafts/cancel-draft";
import type { Current } from "@/lib/domain/drafts/move-draft";
import { sendTestDraft } from "@/lib/domain/inbox/send-test-draft";
import { approveDraft, approveWithPasskey } from "@/lib/domain/signature/approve-draft";
import { editDraft } from "@/lib/domain/signature/edit-draft";
import { rejectDraft } from "@/lib/domain/signature/reject-draft";
import { requestEvidence } from "@/lib/domain/signature/request-evidence";
import { startSigning, type ToSign } from "@/lib/domain/signature/start-signing";
import { undoApproval } from "@/lib/domain/signature/undo-approval";
import { act } from "../act";
import { currentActor } from "../auth/auth";
import { installation } from "../current-installation";
import { findViewer } from "../viewer";

export type Decided = Outcome<{ id: string; state: DraftState }>;

function told(outcome: Outcome<Current>): Decided {
  if (!outcome.ok) return outcome;
  const { id, state } = outcome.value.draft;
  return { ok: true, value: { id, state } };
}

export async function approve(input: unknown): Promise<Decided> {
  return told(await act(approveDraft, input));
}

export async function whatToSign(input: unknown): Promise<Outcome<ToSign>> {
  return act(startSigning, input);
}

export async function approveSigned(input: unknown): Promise<Decided> {
  return told(await act(approveWithPasskey, input));
}

export async function reject(input: unknown): Promise<Decided> {
  return told(await act(rejectDraft, input));
}

export async function askForEvidence(input: unknown): Promise<Decided> {
  return told(await act(requestEvidence, input));
}

export async function cancel(input: unknown): Promise<Decided> {
  return told(await act(cancelDraft, input));
}

export async function undo(input: unknown): Promise<Decided> {
  return told(await act(undoApproval, input));
}

/** An edit can send a draft to scopes that its editor does not hold. */
export async function edit(input: unknown): Promise<Outcome<{ stillYours: boolean }>> {
  const outcome = await act(editDraft, input);
  if (!outcome.ok) return outcome;
  const viewing = await findViewer();
  return {
    ok: true,
    value: { stillYours: viewing !== undefined && maySee(viewing.viewer, outcome.value.draft) },
  };
}

export async function sendMeATestDraft(): Promise<Decided> {
  return told(await sendTestDraft(installation(), await currentActor()));
}
