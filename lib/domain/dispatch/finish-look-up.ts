import { z } from "zod";
import type { AttemptFinding } from "@/lib/contract/connector";
import { after, SECOND } from "@/lib/contract/duration";
import { id } from "@/lib/contract/text";
import type { LookUp } from "../connectors/carrier";
import { connectorWorks, readConnectorAlarm } from "../connectors/connector-alarm";
import { readHeld, revisionFacts } from "../drafts/move-draft";
import { accept } from "../record/decision";
import { entry } from "../record/effects";
import { existing } from "../record/read";
import { defineVerb } from "../record/verb";
import { conclude, readAffected } from "./conclude";
import { amend, type Attempt, carryOn, type Course, inDoubt, pauseAfter, readCourse } from "./course";

/** How long after its connection closed a request is no longer expected to turn up at the receiver. */
const TIME_IN_TRANSIT = 30 * SECOND;
const MOST_LOOK_UPS = 4;

/** Keeps what a receiver reports about a key whose answer was lost. */
export const finishLookUp = defineVerb({
  name: "record a look-up's result",
  input: z.strictObject({ draftId: id, attemptId: id, askedAt: z.date(), lookUp: z.custom<LookUp>() }),
  who: ["system"],

  async facts(read, { draftId, attemptId, lookUp }) {
    const attempt = await existing(read, "Attempt", attemptId);
    const held = (await readHeld(read, draftId))!;
    const { state, leaveAt } = held.draft;
    const betweenAttempts = held.revision.id === attempt.releaseId && state === "sending" && leaveAt;
    if (!betweenAttempts || !inDoubt(attempt) || attempt.finding) return undefined;
    const delivery = lookUp.outcome === "found" ? lookUp.delivery : undefined;
    return {
      attempt,
      alarm: await readConnectorAlarm(read, held.draft.connector ?? ""),
      course: await readCourse(read, held),
      affected: await readAffected(read, held, delivery),
    };
  },

  decide(facts, { askedAt, lookUp }, now) {
    if (!facts) return accept(null);
    const { attempt, alarm, course, affected } = facts;
    const { finding, reason, again } = interpret(lookUp, attempt, course, askedAt, now);
    // The key is the same for every attempt, so a firm "nothing" clears all that came before.
    const covered = (one: Attempt): boolean =>
      one.id === attempt.id || (finding === "absent" && inDoubt(one) && one.number < attempt.number);
    const patch = { lookUps: attempt.lookUps + 1, finding: again ? null : finding };
    const [amended, effects] = amend(course, covered, patch);
    const { draft } = course.held;
    const told = entry("draft.looked_up", {
      draft: draft.id,
      facts: { ...revisionFacts(draft), attempt: attempt.number, finding },
      detail: { reason },
    });
    if (lookUp.outcome === "found")
      return accept(null, [
        ...effects,
        told,
        ...conclude(course.held, lookUp.delivery, affected, now),
        ...connectorWorks(alarm, now),
      ]);
    const at = again ?? after(now, pauseAfter(attempt.number));
    return accept(null, [...effects, ...carryOn(amended, reason, at, now, [told]).effects]);
  },
});

/** `again` is when to ask once more, where the answer settles nothing and a retry would not be safe. */
function interpret(
  lookUp: LookUp,
  { finishedAt, lookUps, reason: lost }: Attempt,
  { connector }: Course,
  askedAt: Date,
  now: Date,
): { finding: AttemptFinding; reason: string; again?: Date } {
  if (lookUp.outcome === "found") return { finding: "found", reason: lookUp.delivery.reason };
  const mustKnow = !connector?.deduplicates;
  if (lookUp.outcome === "unavailable") {
    const again = mustKnow && lookUps + 1 < MOST_LOOK_UPS ? after(now, pauseAfter(lookUps + 1)) : undefined;
    return { finding: "unavailable", reason: `${lost} Asking about it failed. ${lookUp.reason}`, again };
  }
  const firmFrom = after(finishedAt!, TIME_IN_TRANSIT);
  if (askedAt >= firmFrom)
    return { finding: "absent", reason: "The receiver says that it never acted on it." };
  const reason = "Its answer was lost, and the receiver has not seen it so far.";
  return { finding: "unseen", reason, again: mustKnow ? firmFrom : undefined };
}
