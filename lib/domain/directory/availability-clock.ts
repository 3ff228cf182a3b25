import { LRUCache } from "lru-cache";
import { DAY, MINUTE } from "@/lib/contract/duration";

/** A zone's offsets during one UTC day. No zone changes its clocks twice in a day. */
type ZoneDay = { before: number; change: number; after: number };

const formats = new LRUCache<string, Intl.DateTimeFormat>({
  max: 600,
  memoMethod: (timeZone) => new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" }),
});
// Asking Intl takes microseconds, and a search for the next opening asks many times.
const days = new LRUCache<string, ZoneDay>({ max: 20_000 });

function offsetAt(timeZone: string, instant: number): number {
  const [, sign, hours = 0, minutes = 0] =
    /GMT([+-])(\d\d):(\d\d)/.exec(formats.memo(timeZone).format(instant)) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE;
}

function measureDay(timeZone: string, start: number): ZoneDay {
  const [before, after] = [offsetAt(timeZone, start), offsetAt(timeZone, start + DAY)];
  let [low, change] = [start, start + DAY];
  if (before === after) return { before, change, after };
  while (change - low > 1) {
    const middle = Math.floor((low + change) / 2);
    if (offsetAt(timeZone, middle) === before) low = middle;
    else change = middle;
  }
  return { before, change, after };
}

/**
 * What a zone's clocks show at an instant, as milliseconds since local 1970, and an instant up to which they
 * are sure not to be changed.
 */
export function wallClock(timeZone: string, instant: number): { shows: number; steadyUntil: number } {
  const start = Math.floor(instant / DAY) * DAY;
  const key = `${start / DAY} ${timeZone}`;
  let day = days.get(key);
  if (!day) days.set(key, (day = measureDay(timeZone, start)));
  return instant < day.change
    ? { shows: instant + day.before, steadyUntil: day.change }
    : { shows: instant + day.after, steadyUntil: start + DAY };
}
