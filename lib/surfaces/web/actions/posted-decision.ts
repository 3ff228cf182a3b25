"use server";

import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { nextPath } from "@/lib/contract/next-path";
import { requireAnyViewer } from "../viewer";
import { approve, undo } from "./decisions";

/**
 * An approval or its undoing from a page whose scripts have not arrived. The verb checks it like any other.
 * It answers with why it failed, or else leads back to the page, so that reloading posts nothing twice.
 */
export async function postDecision(_previous: unknown, form: FormData): Promise<string> {
  // The page would also lead to the sign-in, but by having the browser post this there.
  await requireAnyViewer();
  const { decision, draftId, revision, payloadHash, holds, typed } = Object.fromEntries(form);
  const outcome = await (decision === "undo"
    ? undo({ draftId })
    : approve({ draftId, revision: Number(revision), payloadHash, holds, typed }));
  // The second tap of two finds it decided, and the page says how.
  if (!outcome.ok && (decision === "undo" || outcome.code !== "wrong_state")) return outcome.message;
  redirect(nextPath((await headers()).get("x-requested-path")));
}
