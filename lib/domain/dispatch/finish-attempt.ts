import { z } from "zod";
import { SECOND } from "@/lib/contract/duration";
import { isOpen } from "@/lib/contract/draft";
import { id } from "@/lib/contract/text";
import type { Delivery } from "../connectors/carrier";
import { connectorFails, connectorWorks, readConnectorAlarm } from "../connectors/connector-alarm";
import { type Held, moveDraft, readHeld, withoutClearance } from "../drafts/move-draft";
import { accept } from "../record/decision";
import { type Effect, entry, update } from "../record/effects";
import { existing } from "../record/read";
import type { Row } from "../record/rows";
import { defineVerb } from "../record/verb";
import type { Dependants } from "../resources/resource";
import { conclude, readAffected } from "./conclude";
import {
  amend,
  type Attempt,
  type Course,
  followAttempt,
  giveUp,
  inDoubt,
  readCourse,
  routeOf,
} from "./course";

const TRIES_BEFORE_ALARM = 3;

export const finishAttempt = defineVerb({
  name: "record an attempt's result",
  input: z.strictObject({ draftId: id, attemptId: id, delivery: z.custom<Delivery>() }),
  who: ["system"],

  async facts(read, { draftId, attemptId, delivery }) {
    const attempt = await existing(read, "Attempt", attemptId);
    const held = (await readHeld(read, draftId))!;
    // An answer that comes after the lease ran out still settles a draft that nobody has dealt with since.
    const open = held.revision.id === attempt.releaseId && ["sending", "unknown"].includes(held.draft.state);
    return {
      attempt,
      held,
      revision: await existing(read, "Revision", attempt.releaseId),
      alarm: await readConnectorAlarm(read, held.draft.connector ?? ""),
      course: open ? await readCourse(read, held) : undefined,
      affected: open ? await readAffected(read, held, delivery) : undefined,
    };
  },

  decide({ attempt, held, revision, alarm, course, affected }, { delivery }, now) {
    if (attempt.outcome !== null && attempt.outcome !== "lapsed") return accept(null);
    const result = { finishedAt: now, outcome: delivery.outcome, reason: delivery.reason };
    if (!course)
      return accept(null, [
        update("Attempt", attempt, result),
        ...tooLate(held, revision, attempt, delivery, now),
      ]);
    const [amended, effects] = amend(course, (one) => one.id === attempt.id, result);
    return accept(null, [
      ...effects,
      ...follow(amended, attempt, delivery, affected, now),
      ...switchOff(course, attempt, delivery),
      ...(delivery.outcome === "sent" ? connectorWorks(alarm, now) : []),
      ...(isAlarming(attempt, delivery) ? connectorFails(alarm, now) : []),
    ]);
  },
});

function follow(
  course: Course,
  attempt: Attempt,
  delivery: Delivery,
  affected: Dependants | undefined,
  now: Date,
): Effect[] {
  const { held, attempts } = course;
  const { outcome, reason } = delivery;
  if (outcome === "sent" || outcome === "outbox") return conclude(held, delivery, affected, now);
  // A later attempt has the last word on anything but success.
  if (attempt.number < attempts.length) return [];

  // This attempt's failure says nothing of an earlier one whose answer was lost.
  const doubt = attempts.some(inDoubt);
  const final = outcome === "refused" || outcome === "changed";
  if (final && !doubt) return conclude(held, delivery, affected, now);
  if (held.draft.state === "unknown") return doubt ? [] : giveUp(course, reason, now).effects;
  if (final) return giveUp(course, `${reason} An earlier attempt's answer was lost.`, now).effects;
  const asked = delivery.outcome === "unsent" ? (delivery.retryAfterSeconds ?? 0) : 0;
  return followAttempt(course, reason, now, asked * SECOND).effects;
}

/** It did happen after all, so the Record says so, and a repeat that has not left yet is called off. */
function tooLate(
  held: Held,
  revision: Row<"Revision">,
  attempt: Attempt,
  delivery: Delivery,
  now: Date,
): Effect[] {
  const { draft } = held;
  const known = draft.receipt !== null && draft.revision === revision.number;
  if (delivery.outcome !== "sent" || known) return [];
  const told = entry("draft.answered_late", {
    draft: draft.id,
    facts: { revision: revision.number, payloadHash: revision.payloadHash, attempt: attempt.number },
    detail: { reason: delivery.reason, receipt: delivery.receipt },
  });
  if (!isOpen(draft.state)) return [told];
  const words = `Revision ${revision.number} was carried out after all, so it is not sent again.`;
  const facts = { revision: draft.revision, payloadHash: draft.payloadHash };
  const cancelled = entry("draft.cancelled", { draft: draft.id, facts, detail: { words } });
  return moveDraft(held, withoutClearance("cancelled", words), now, [told, cancelled]).effects;
}

/** One missed connection is weather, and so is a receiver that turns down one act. */
function isAlarming({ number }: Attempt, delivery: Delivery): boolean {
  if (delivery.outcome === "refused") return delivery.fault !== undefined;
  return delivery.outcome === "unknown" || (delivery.outcome === "unsent" && number >= TRIES_BEFORE_ALARM);
}

function switchOff({ connector }: Course, attempt: Attempt, delivery: Delivery): Effect[] {
  const gone = delivery.outcome === "refused" && delivery.fault === "gone";
  if (!gone || !connector || connector.switchedOff || attempt.route !== routeOf(connector)) return [];
  return [
    update("Connector", connector, { switchedOff: true }),
    entry("connector.switched_off", { facts: { connector: connector.id }, detail: { name: connector.name } }),
  ];
}
