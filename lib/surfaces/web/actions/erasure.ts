"use server";

import type { Outcome } from "@/lib/contract/outcome";
import { eraseDraft } from "@/lib/domain/erasure/erase-draft";
import { erasePerson, type ErasurePreview, previewErasure } from "@/lib/domain/erasure/erase-person";
import { currentActor } from "../auth/auth";
import { installation } from "../current-installation";

// Each starts with a verb, which checks both the input and the caller.
export async function eraseOneDraft(input: unknown): Promise<Outcome<null>> {
  return eraseDraft(installation(), await currentActor(), input as { draftId: string });
}

export async function previewOnePerson(input: unknown): Promise<Outcome<ErasurePreview>> {
  return previewErasure(installation(), await currentActor(), input as { personId: string });
}

export async function eraseOnePerson(input: unknown, shown: number): Promise<Outcome<{ drafts: number }>> {
  return erasePerson(installation(), await currentActor(), input as { personId: string }, shown);
}
