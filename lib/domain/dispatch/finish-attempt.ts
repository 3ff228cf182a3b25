import { z } from "zod";
import type { Receipt } from "@/lib/contract/draft";
import { after, MINUTE, SECOND } from "@/lib/contract/duration";
import { id } from "@/lib/contract/text";
import { type Held, moveDraft, type Moved, readHeld, revisionFacts } from "../drafts/move-draft";
import { accept } from "../record/decision";
import { entry, update } from "../record/effects";
import { existing } from "../record/read";
import type { Row } from "../record/rows";
import { defineVerb } from "../record/verb";
import { settle } from "./settle";

/** `unsent` and `refused` are certain that nothing happened; only after `unsent` can trying again help. */
export type Delivery =
  | { outcome: "sent" | "outbox"; reason: string; receipt: Receipt }
  | { outcome: "unsent" | "refused" | "unknown"; reason: string };

const FIRST_PAUSE = 2 * SECOND;
const LONGEST_PAUSE = 10 * MINUTE;

export const finishAttempt = defineVerb({
  name: "record an attempt's result",
  input: z.strictObject({ draftId: id, attemptId: id, delivery: z.custom<Delivery>() }),
  who: ["system"],

  async facts(read, { draftId, attemptId }) {
    const attempt = await existing(read, "Attempt", attemptId);
    return {
      attempt,
      held: await readHeld(read, draftId),
      release: await existing(read, "Release", attempt.releaseId),
    };
  },

  decide({ attempt, held, release }, { delivery }, now) {
    if (attempt.finishedAt || !held) return accept(null);
    const finished = update("Attempt", attempt, {
      finishedAt: now,
      outcome: delivery.outcome,
      reason: delivery.reason,
    });
    // An answer that comes after the lease ran out still settles a draft that nobody has dealt with since.
    const open =
      held.revision.id === release.id && (held.draft.state === "sending" || held.draft.state === "unknown");
    return accept(null, [finished, ...(open ? follow(held, delivery, attempt, release, now).effects : [])]);
  },
});

function follow(
  held: Held,
  delivery: Delivery,
  attempt: Row<"Attempt">,
  release: Row<"Release">,
  now: Date,
): Moved {
  const { reason } = delivery;
  switch (delivery.outcome) {
    case "sent":
    case "outbox": {
      const confirmedBy = delivery.outcome === "sent" ? "receipt" : "outbox";
      return settle(held, { state: "done", confirmedBy, reason, receipt: delivery.receipt }, now);
    }
    case "refused":
      return settle(held, { state: "failed", confirmedBy: "receipt", reason }, now);
    case "unknown":
      return settle(held, { state: "unknown", reason }, now);
    case "unsent": {
      if (held.draft.state === "unknown") return settle(held, { state: "failed", reason }, now);
      const leaveAt = after(now, Math.min(FIRST_PAUSE * 2 ** (attempt.number - 1), LONGEST_PAUSE));
      const facts = { ...revisionFacts(held.draft), attempt: attempt.number };
      return moveDraft(held, { stateReason: reason, leaveAt, expiresAt: release.expiresAt }, now, [
        entry("draft.unsent", {
          draft: held.draft.id,
          facts,
          detail: { reason, retryAt: leaveAt.toISOString() },
        }),
      ]);
    }
  }
}
