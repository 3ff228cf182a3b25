import { z } from "zod";
import { id, prose, sha256 } from "@/lib/contract/text";
import { sha256Hex } from "@/lib/proof/digest";
import { wrongState } from "../drafts/access";
import { type Draft, stateAt } from "../drafts/move-draft";
import { type Decision, decline } from "../record/decision";

/** Every decision names the revision and hash that were on screen, and may carry the person's words. */
export const asShown = z.strictObject({
  draftId: id,
  revision: z.int().positive(),
  payloadHash: sha256,
  words: prose(5000).trim().default(""),
});

/** Stands for the reasons to hold that a page showed, without telling the page what they refer to. */
export function holdsDigest({ holds, payloadHash }: Pick<Draft, "holds" | "payloadHash">): string {
  return sha256Hex([payloadHash, ...holds].join("\n"));
}

/** Declines a decision about anything but the revision that is waiting now. */
export function declineUnlessCurrent(
  draft: Draft,
  shown: z.infer<typeof asShown>,
  now: Date,
): Decision<never> | undefined {
  if (shown.revision !== draft.revision || shown.payloadHash !== draft.payloadHash) {
    return decline(
      "stale",
      `This draft has changed since you opened it. Read revision ${draft.revision} before deciding.`,
    );
  }
  return stateAt(draft, now) === "waiting" ? undefined : wrongState(draft, now);
}
