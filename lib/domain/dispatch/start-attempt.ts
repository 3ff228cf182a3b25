import { z } from "zod";
import { after, SECOND } from "@/lib/contract/duration";
import { id } from "@/lib/contract/text";
import { type Connector, type Consignment, timeLimit } from "../connectors/carrier";
import { isPaused } from "../door/rules/paused";
import { moveDraft, revisionFacts } from "../drafts/move-draft";
import { type DraftFile, readFile } from "../drafts/review";
import { accept, type Decision } from "../record/decision";
import { type Effect, entry, insert, wake } from "../record/effects";
import { defineVerb } from "../record/verb";
import { isOutdated, readResource, type Resource, returnOutdated } from "../resources/resource";
import { type Course, giveUp, inDoubt, nextStep, readCourse, routeOf } from "./course";
import { release } from "./release";

/** What a lease allows beyond the exchange itself, for the commits on either side of it. */
export const LEASE_MARGIN = 15 * SECOND;
const LOOK_AGAIN = 10 * SECOND;

export type Started = {
  step: "deliver" | "look_up";
  attemptId: string;
  consignment: Consignment;
  startedAt: Date;
};

/** Commits an attempt before anything is sent. Answers null when there is nothing to do now. */
export const startAttempt = defineVerb({
  name: "start sending a draft",
  input: z.strictObject({ draftId: id }),
  who: ["system"],

  async facts(read, { draftId }) {
    const file = await readFile(read, draftId);
    if (!file) return {};
    const { state, connector } = file.draft;
    // Once released, a draft stays with its connector, whatever the Register has come to say.
    const name = state === "cleared" ? file.door.act.connector : state === "sending" ? connector : null;
    if (!name) return {};
    return {
      file,
      name,
      connector: await read.one("Connector", { name }),
      course: state === "sending" ? await readCourse(read, file) : undefined,
      resource: state === "sending" ? await readResource(read, file.revision.context) : undefined,
    };
  },

  decide({ file, name, connector, course, resource }, _input, now): Decision<Started | null> {
    const leaveAt = file?.draft.leaveAt;
    if (!file || !name || !leaveAt || now >= file.draft.expiresAt) return accept(null);
    if (leaveAt > now) return accept(null, [wake(file.draft.id, name, leaveAt)]);

    const consignment = consign(file, name, connector);
    const leaseUntil = after(now, consignment.timeoutMs + LEASE_MARGIN);
    if (!course) {
      const { outcome, effects } = release(file, leaseUntil, now);
      return outcome.ok ? begin(consignment, 1, now, effects) : accept(null, effects);
    }
    if (nextStep(course) === "look_up") {
      const attemptId = course.attempts.findLast(inDoubt)!.id;
      // Should this process die while asking, another asks when the time comes round.
      const { effects } = moveDraft(file, { leaveAt: leaseUntil }, now, []);
      return accept({ step: "look_up", attemptId, consignment, startedAt: now }, effects);
    }
    const stopped = holdBack(file, course, resource, now);
    if (stopped) return accept(null, stopped);
    const attempt = course.attempts.length + 1;
    const { effects } = moveDraft(file, { leaveAt: null, expiresAt: leaseUntil }, now, [
      entry("draft.attempted", { draft: file.draft.id, facts: { ...revisionFacts(file.draft), attempt } }),
    ]);
    return begin(consignment, attempt, now, effects);
  },
});

function consign({ revision, door }: DraftFile, connectorName: string, connector?: Connector): Consignment {
  const { payload } = door;
  return { key: revision.id, revision, payload, connectorName, connector, timeoutMs: timeLimit(payload) };
}

function begin(
  consignment: Consignment,
  number: number,
  now: Date,
  effects: readonly Effect[],
): Decision<Started> {
  const attempt = {
    id: `${consignment.key}.${number}`,
    releaseId: consignment.key,
    number,
    route: routeOf(consignment.connector),
    startedAt: now,
    finishedAt: null,
    outcome: null,
    reason: null,
    lookUps: 0,
    finding: null,
  };
  const started = { step: "deliver" as const, attemptId: attempt.id, consignment, startedAt: now };
  return accept(started, [...effects, insert("Attempt", attempt)]);
}

/** What stops a further attempt under the same clearance. Returns nothing if one may be made. */
function holdBack(
  file: DraftFile,
  course: Course,
  resource: Resource | undefined,
  now: Date,
): Effect[] | undefined {
  const stop = (reason: string): Effect[] => giveUp(course, reason, now).effects;
  if (nextStep(course) === "park")
    return stop("Its answer was lost, and its connector has been changed since, so it cannot be asked.");
  if (now >= course.release.expiresAt) return stop(`Time ran out. ${file.draft.stateReason}`);
  if (file.door.recipients.some(({ suppressed }) => suppressed))
    return stop("A recipient was suppressed before it could be tried again.");
  // While an attempt is in doubt, the change may be this very act's doing, and only the receiver can tell.
  if (isOutdated(file.revision.context, resource) && !course.attempts.some(inDoubt))
    return returnOutdated(file, now).effects;
  if (isPaused(file.door)) return moveDraft(file, { leaveAt: after(now, LOOK_AGAIN) }, now, []).effects;
  return undefined;
}
