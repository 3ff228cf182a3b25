import { DAY, MINUTE } from "@/lib/contract/duration";
import { WEEKDAYS } from "@/lib/contract/person";
import { wallClock } from "./availability-clock";

const RANGE = /^(?:[01]\d|2[0-3]):[0-5]\d-(?:(?:[01]\d|2[0-3]):[0-5]\d|24:00)$/;
const HORIZON = 400 * DAY;

export type Schedule = {
  timeZone: string;
  /**
   * Ranges of wall-clock time such as "09:00-12:00", without their end. One that ends no later than it starts
   * runs overnight, and belongs to the day it starts. No ranges at all means any time.
   */
  hours: Partial<Record<(typeof WEEKDAYS)[number], readonly string[]>> | null;
  /** Whole local days, as YYYY-MM-DD, with both ends included. */
  leave: readonly { from: string; to: string }[];
};

function keepsHours({ hours }: Schedule): boolean {
  return hours !== null && WEEKDAYS.some((weekday) => hours[weekday]?.length);
}

function timeAt(range: string, index: number): number {
  return (Number(range.slice(index, index + 2)) * 60 + Number(range.slice(index + 3, index + 5))) * MINUTE;
}

function dateShown(shows: number): string {
  return new Date(shows).toISOString().slice(0, 10);
}

function nextMidnight(shows: number): number {
  return (Math.floor(shows / DAY) + 1) * DAY;
}

/** The wall-clock time itself if it is inside hours; otherwise the day's next opening, or else midnight. */
function openFrom({ hours }: Schedule, shows: number): number {
  const today = Math.floor(shows / DAY);
  let earliest = nextMidnight(shows);
  for (const day of [today - 1, today]) {
    // Day 0 was a Thursday.
    const weekday = WEEKDAYS.at((day + 3) % 7) ?? "mon";
    for (const range of hours?.[weekday] ?? []) {
      if (!RANGE.test(range)) throw new RangeError(`Hours must be written like 09:00-17:00, not "${range}".`);
      const [start, end] = [day * DAY + timeAt(range, 0), day * DAY + timeAt(range, 6)];
      if (shows < (end > start ? end : end + DAY)) earliest = Math.min(earliest, Math.max(start, shows));
    }
  }
  return earliest;
}

function isAway({ leave }: Schedule, shows: number): boolean {
  if (leave.length === 0) return false;
  const date = dateShown(shows);
  return leave.some(({ from, to }) => from <= date && date <= to);
}

/** The date in a time zone, as YYYY-MM-DD. */
export function localDate(timeZone: string, at: Date): string {
  return dateShown(wallClock(timeZone, at.getTime()).shows);
}

export function withinHours(schedule: Schedule, at: Date): boolean {
  if (!keepsHours(schedule)) return true;
  const { shows } = wallClock(schedule.timeZone, at.getTime());
  return openFrom(schedule, shows) === shows;
}

export function onLeave(schedule: Schedule, at: Date): boolean {
  return schedule.leave.length > 0 && isAway(schedule, wallClock(schedule.timeZone, at.getTime()).shows);
}

/** The instant itself if the person can be reached; otherwise a later one, before which they cannot be. */
function notBefore(schedule: Schedule, instant: number): number {
  const { shows, steadyUntil } = wallClock(schedule.timeZone, instant);
  let next = shows;
  if (isAway(schedule, shows)) next = nextMidnight(shows);
  else if (keepsHours(schedule)) next = openFrom(schedule, shows);
  // A clock change can jump into hours or back into them, so look again there.
  return Math.min(instant + next - shows, steadyUntil);
}

/** The earliest instant from `from` on when everyone is inside hours and not away; null if not in 400 days. */
export function nextReachable(schedules: readonly Schedule[], from: Date): Date | null {
  const limited = schedules.filter((schedule) => schedule.leave.length > 0 || keepsHours(schedule));
  const horizon = from.getTime() + HORIZON;
  for (let instant = from.getTime(); instant <= horizon;) {
    const next = limited.reduce((earliest, schedule) => notBefore(schedule, earliest), instant);
    if (next === instant) return new Date(instant);
    instant = next;
  }
  return null;
}
