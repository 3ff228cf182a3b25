import { z } from "zod";
import { after, latest, MINUTE } from "@/lib/contract/duration";
import type { Outcome } from "@/lib/contract/outcome";
import { id } from "@/lib/contract/text";
import { type Actor, SYSTEM } from "../directory/caller";
import { cancelDraft } from "../drafts/cancel-draft";
import { expireDraft } from "../drafts/expire-draft";
import type { Installation } from "../installation";
import { accept } from "../record/decision";
import { perform } from "../record/perform";
import { defineVerb } from "../record/verb";
import { clearCopies, sweepAttachments } from "./clear-copies";
import { eraseContent } from "./erase-content";

/** Changes nothing. An erasure takes several commits, and none may happen for someone who cannot finish it. */
export const beginDraftErasure = defineVerb({
  name: "erase a draft",
  input: z.strictObject({ draftId: id }),
  who: ["owner"],
  needsRecentSignIn: true,
  facts: (read) => read.db.head.findFirstOrThrow({ select: { size: true } }),
  decide: ({ size }, { draftId }) => accept({ since: size, draftId }),
});

/** Erases all that a draft said and all that was said about it. One that has not left is cancelled first. */
export async function eraseDraft(
  app: Installation,
  actor: Actor,
  input: { draftId: string },
): Promise<Outcome<null>> {
  const begun = await perform(app, beginDraftErasure, actor, input);
  if (!begun.ok) return begun;
  const erased = await endAndErase(app, actor, begun.value.draftId, begun.value.since);
  if (erased.ok) await clearCopies(app, begun.value.since);
  return erased;
}

export async function endAndErase(
  app: Installation,
  actor: Actor,
  draftId: string,
  since: number,
): Promise<Outcome<null>> {
  // Each does nothing to a draft that it does not apply to, and the erasure checks that one of them has ended it.
  await Promise.all([
    perform(app, expireDraft, SYSTEM, { draftId }),
    perform(app, cancelDraft, actor, { draftId }),
  ]);
  const erased = await perform(app, eraseContent, actor, { draftId, since });
  if (!erased.ok) return erased;
  const { attachments, storedBy } = erased.value;
  if (attachments.length > 0)
    await sweepAttachments(app, latest(storedBy, after(app.clock.now(), -MINUTE)), attachments);
  return { ok: true, value: null };
}
