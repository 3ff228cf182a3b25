"use server";

import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { nextPath } from "@/lib/contract/next-path";
import { approve, undo } from "./decisions";

/**
 * An approval or its undoing from a page whose scripts have not arrived. The verb checks it like any other.
 * It answers with why it failed, or else leads back to the page, so that reloading posts nothing twice.
 */
export async function postDecision(_previous: unknown, form: FormData): Promise<string> {
  const { decision, draftId, revision, payloadHash, holds, typed } = Object.fromEntries(form);
  const outcome = await (decision === "undo"
    ? undo({ draftId })
    : approve({ draftId, revision: Number(revision), payloadHash, holds, typed }));
  if (!outcome.ok) return outcome.message;
  redirect(nextPath((await headers()).get("x-requested-path")));
}
