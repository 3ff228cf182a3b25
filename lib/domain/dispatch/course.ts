// Where a released draft stands among its attempts, and what may safely be done next.
import { after, latest, MINUTE, SECOND } from "@/lib/contract/duration";
import type { Connector } from "../connectors/carrier";
import { type Held, moveDraft, type Moved, revisionFacts } from "../drafts/move-draft";
import { type Effect, entry, update } from "../record/effects";
import { existing, type Read } from "../record/read";
import type { Row } from "../record/rows";
import { settle } from "./settle";

export type Attempt = Row<"Attempt">;

export type Course = {
  held: Held;
  release: Row<"Release">;
  /** In order. There is at least one. */
  attempts: Attempt[];
  connector: Connector | undefined;
};

/** Only for a draft whose current revision has been released to a connector. */
export async function readCourse(read: Read, held: Held): Promise<Course> {
  const attempts = await read.all("Attempt", { releaseId: held.revision.id });
  return {
    held,
    release: await existing(read, "Release", held.revision.id),
    attempts: attempts.toSorted((a, b) => a.number - b.number),
    connector: await read.one("Connector", { name: held.draft.connector ?? "" }),
  };
}

export function routeOf(connector: Connector | undefined): string | null {
  return connector ? `${connector.id}.${connector.version}` : null;
}

/** It may have acted, and nothing since has shown that it did not. */
export function inDoubt({ outcome, finding }: Attempt): boolean {
  return (outcome === "unknown" || outcome === "lapsed") && finding !== "absent";
}

/** The course with some attempts changed, and the effects that change them. */
export function amend(
  course: Course,
  which: (attempt: Attempt) => boolean,
  patch: Partial<Attempt>,
): [Course, Effect[]] {
  const attempts = course.attempts.map((one) => (which(one) ? { ...one, ...patch } : one));
  return [{ ...course, attempts }, course.attempts.filter(which).map((one) => update("Attempt", one, patch))];
}

/** The guard against a second act: while an attempt is in doubt, only the receiver that got it can vouch for more. */
export function nextStep({ attempts, connector }: Course): "deliver" | "look_up" | "park" {
  const doubts = attempts.filter(inDoubt);
  if (doubts.length === 0) return "deliver";
  if (!connector || doubts.some(({ route }) => route !== routeOf(connector))) return "park";
  if (connector.lookUpAddress && doubts.at(-1)?.finding === null) return "look_up";
  return connector.deduplicates ? "deliver" : "park";
}

const FIRST_PAUSE = 2 * SECOND;
const LONGEST_PAUSE = 10 * MINUTE;
/** Asking changes nothing, so it may go on for this long after the clearance has run out. */
const TIME_TO_ASK = 2 * MINUTE;

export function pauseAfter(tries: number): number {
  return Math.min(FIRST_PAUSE * 2 ** (tries - 1), LONGEST_PAUSE);
}

/** Stops trying. It has failed only if no attempt is in doubt. */
export function giveUp({ held, attempts }: Course, reason: string, now: Date): Moved {
  return settle(held, { state: attempts.some(inDoubt) ? "unknown" : "failed", reason }, now);
}

/** Plans the next step for `at`, or parks the draft if there is no safe one. */
export function carryOn(course: Course, reason: string, at: Date, now: Date, told: Effect[]): Moved {
  const step = nextStep(course);
  if (step === "park") {
    const { current, effects } = giveUp(course, reason, now);
    return { current, effects: [...told, ...effects] };
  }
  const { expiresAt: cleared } = course.release;
  const expiresAt = step === "look_up" ? latest(cleared, after(at, TIME_TO_ASK)) : cleared;
  return moveDraft(course.held, { stateReason: reason, leaveAt: at, expiresAt }, now, told);
}

/** Follows a last attempt that settled nothing. */
export function followAttempt(course: Course, reason: string, now: Date, notWithin = 0): Moved {
  const step = nextStep(course);
  const last = course.attempts.at(-1)!;
  const at = step === "look_up" ? now : after(now, Math.max(pauseAfter(last.number), notWithin));
  const { draft } = course.held;
  const told = entry(inDoubt(last) ? "draft.unanswered" : "draft.unsent", {
    draft: draft.id,
    facts: { ...revisionFacts(draft), attempt: last.number },
    detail: { reason, retryAt: at.toISOString() },
  });
  return carryOn(course, reason, at, now, step === "park" ? [] : [told]);
}

/** The clock has ended an attempt's lease, as after a crash, or else the time for further attempts. */
export function runOut(course: Course, now: Date): Effect[] {
  const { leaveAt, stateReason } = course.held.draft;
  if (leaveAt) return giveUp(course, `Time ran out. ${stateReason}`, now).effects;
  const reason = "No answer came back in time.";
  const lapsed = { outcome: "lapsed" as const, reason, finishedAt: now };
  const [amended, effects] = amend(course, ({ outcome }) => outcome === null, lapsed);
  return [...effects, ...followAttempt(amended, reason, now).effects];
}
