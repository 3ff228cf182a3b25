// The steps that `guard` and the hook share: find or submit the draft, wait, and claim it.
import type { DraftView, Proposal } from "@/lib/contract/draft";
import type { Failure, Outcome } from "@/lib/contract/outcome";
import { canonicalJson } from "@/lib/proof/canonical";
import { sha256Hex } from "@/lib/proof/digest";
import { pauseAfter, pauseFor } from "./call-api";
import { type Abortable, type Countersign, needsAgent } from "./countersign";

export function fingerprint(value: unknown): string {
  return sha256Hex(canonicalJson(value));
}

/** The draft that an identical call left waiting, else this call's own, which a replay finds by `callId`. */
export async function findOrSubmit(
  countersign: Countersign,
  proposal: Proposal,
  { leftWaiting, callId, signal }: Abortable & { leftWaiting?: string; callId?: string },
): Promise<Outcome<DraftView>> {
  if (leftWaiting) {
    const found = await countersign.get(leftWaiting, { signal });
    if (found.ok || found.code !== "not_found") return found;
  }
  const idempotencyKey = callId ? fingerprint({ callId, proposal }) : undefined;
  return countersign.submit(proposal, { idempotencyKey, signal });
}

export type Clearance = {
  /** True once, for one caller: the act may now be done, with the payload of `draft`. */
  claimed: boolean;
  /** As it was last seen. */
  draft: DraftView;
  failure?: Failure;
};

export type ClaimTerms = Abortable & {
  /** When to stop waiting, in milliseconds since 1970. */
  until: number;
  /** The last word before the clearance is used up. */
  accept: (draft: DraftView) => boolean | Promise<boolean>;
};

const MOST_LOST_CLAIMS = 3;

export async function waitAndClaim(
  countersign: Countersign,
  submitted: DraftView,
  { until, accept, signal }: ClaimTerms,
): Promise<Clearance> {
  let draft = submitted;
  let mustLook = !needsAgent(draft);
  for (let lost = 0; ; mustLook = true) {
    if (mustLook) {
      const seen = await countersign.wait(draft.id, { seconds: (until - Date.now()) / 1000, signal });
      if (!seen.ok) return { claimed: false, draft, failure: seen };
      draft = seen.value;
    }
    if (draft.next !== "claim" || !(await accept(draft))) return { claimed: false, draft };

    const claim = await countersign.claim(draft.id, draft.payloadHash, { signal });
    if (claim.ok) return { claimed: true, draft: claim.value };
    if (claim.code === "not_yet" && Date.now() < until) {
      await pauseFor(Math.min(pauseAfter(claim, 3), until - Date.now(), 30_000), signal);
      continue;
    }
    // A rival claimed it, or the Door's second run stopped it: the next look says which.
    const moved = claim.code === "wrong_state" || claim.code === "stale" || claim.code === "conflict";
    if (!moved || ++lost > MOST_LOST_CLAIMS) return { claimed: false, draft, failure: claim };
  }
}

/** The same call, made again later, should take this draft up rather than ask afresh. */
export function isStillComing({ claimed, draft }: Clearance): boolean {
  return !claimed && (draft.state === "waiting" || draft.state === "cleared");
}
