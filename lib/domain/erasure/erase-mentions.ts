import { z } from "zod";
import { id } from "@/lib/contract/text";
import type { Draft } from "../drafts/move-draft";
import { accept } from "../record/decision";
import { entry, update } from "../record/effects";
import { existing } from "../record/read";
import { defineVerb } from "../record/verb";
import { dropDetails, erasureStep } from "./erasure-step";

export const MOST_MENTIONS_AT_ONCE = 500;

const ERASED = "An erased person";

/** Takes a person out of entries and drafts that are otherwise kept. */
export const eraseMentions = defineVerb({
  name: "erase a person",
  input: erasureStep.extend({
    personId: id,
    mention: z.instanceof(RegExp),
    details: z.array(z.object({ entryId: z.int(), position: z.int() })).max(MOST_MENTIONS_AT_ONCE),
    draftIds: z.array(id).max(MOST_MENTIONS_AT_ONCE),
  }),
  who: ["owner"],
  needsRecentSignIn: true,
  facts: (read, { draftIds }) => Promise.all(draftIds.map((draftId) => existing(read, "Draft", draftId))),
  decide(drafts, { personId, mention, details, since }, now) {
    const { entries, effects } = dropDetails(details, since, now);
    return accept(null, [
      ...drafts.map((draft) => update("Draft", draft, withoutMentions(draft, mention))),
      ...effects,
      entry("erasure.mentions", { person: personId, facts: { entries } }),
    ]);
  },
});

export function withoutMention<T extends object>(notes: T, mention: RegExp): T {
  return JSON.parse(JSON.stringify(notes).replace(mention, ERASED)) as T;
}

function withoutMentions(draft: Draft, mention: RegExp): Partial<Draft> {
  const { stateReason, decision, verdicts, receipt, report, idempotencyKey } = draft;
  const cleaned = withoutMention({ stateReason, decision, verdicts, receipt, report }, mention);
  if (decision?.words && cleaned.decision?.by === ERASED) {
    // Their own words go too, which the reason for the state may quote.
    cleaned.stateReason = cleaned.stateReason.replace(`: ${cleaned.decision.words}`, ".");
    cleaned.decision.words = "";
  }
  return { ...cleaned, idempotencyKey: idempotencyKey?.match(mention) ? null : idempotencyKey };
}
