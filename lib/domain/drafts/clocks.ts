import type { RevisionContext } from "@/lib/contract/draft";
import { after, DAY, earliest, HOUR, latest, MINUTE } from "@/lib/contract/duration";
import type { RegisterSettings } from "@/lib/contract/register";

const LATEST_START_AFTER_APPROVAL = 7 * DAY;

type Timed = { context: RevisionContext; register: RegisterSettings };

function dateOf(time: string | undefined): Date | undefined {
  return time ? new Date(time) : undefined;
}

/** The first moment that the agent's schedule and any undo time allow. */
export function notBefore({ context }: Timed, now: Date, undoUntil?: Date | null): Date {
  return latest(now, dateOf(context.notBefore), undoUntil);
}

/** The end of the wait for a person. An agent can only shorten it. */
export function decideBy({ context, register }: Timed, now: Date): Date {
  return earliest(after(now, register.decideWithinHours * HOUR), dateOf(context.expiresAt));
}

/** The end of a clearance for a draft that may first leave at `leaveAt`. */
export function clearedUntil({ context, register }: Timed, leaveAt: Date): Date {
  return earliest(after(leaveAt, register.approvalMinutes * MINUTE), dateOf(context.expiresAt));
}

/** The end of an approval given at `now`. However late the draft could leave, its clock starts within a week. */
export function approvedUntil(timed: Timed, leaveAt: Date, now: Date): Date {
  return clearedUntil(timed, earliest(leaveAt, after(now, LATEST_START_AFTER_APPROVAL)));
}
