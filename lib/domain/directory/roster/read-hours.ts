import { WEEKDAYS, type WeeklyHours } from "@/lib/contract/person";
import { quoted, RowFault } from "./cell-fault";
import { keywords } from "./read-keywords";

type Weekday = (typeof WEEKDAYS)[number];

const daysOf = keywords({
  mon: "mon monday mo",
  tue: "tue tues tuesday tu",
  wed: "wed weds wednesday we",
  thu: "thu thur thurs thursday th",
  fri: "fri friday fr",
  sat: "sat saturday sa",
  sun: "sun sunday su",
  "mon-fri": "weekdays",
  "sat-sun": "weekends",
  "mon-sun": "daily",
});

const TIME = String.raw`(\d\d?)(?:[:.](\d\d))? ?(am|pm)?`;
const TO = "(?: ?[-–—] ?| to )";
const TOKEN = new RegExp(
  String.raw`[\s,;:&/]*(?:and )?(?:${TIME}${TO}${TIME}|([a-z]+)(?:${TO}([a-z]+))?)[\s,;]*`,
  "gy",
);

/** "Mon-Fri 09:00-17:30; Sat 9am-1pm, 14:00-18:00": days, then the shifts on those days. */
export function readHours(cell: string): WeeklyHours {
  const fault = (): RowFault =>
    new RowFault(`${quoted(cell)} cannot be read as hours. Write them like Mon-Fri 09:00-17:30`);
  const text = cell.toLowerCase();
  const hours: WeeklyHours = {};
  let days: Weekday[] = [];
  let afterShift = false;
  let read = 0;
  for (const [token, ...parts] of text.matchAll(TOKEN)) {
    read += token.length;
    const [firstDay, lastDay] = parts.slice(6);
    if (firstDay) {
      const named = daysBetween(firstDay, lastDay);
      if (named.length === 0) throw fault();
      days = [...new Set([...(afterShift ? [] : days), ...named])];
    } else {
      const shift = readShift(parts);
      if (!shift || days.length === 0) throw fault();
      for (const day of days) (hours[day] ??= []).push(shift);
    }
    afterShift = !firstDay;
  }
  if (read < text.length || !afterShift) throw fault();
  return hours;
}

function daysBetween(first: string, last = first): Weekday[] {
  const from = WEEKDAYS.findIndex((day) => daysOf(first)?.startsWith(day));
  const to = WEEKDAYS.findIndex((day) => daysOf(last)?.endsWith(day));
  if (from < 0 || to < 0) return [];
  return [...WEEKDAYS, ...WEEKDAYS].slice(from, (to < from ? to + 7 : to) + 1);
}

/** Nothing for "9-5" or "2-6pm", which could be by day or by night. */
function readShift(parts: readonly (string | undefined)[]): string | undefined {
  const [fromHour = "", fromMinute, fromHalf, toHour = "", toMinute, toHalf] = parts;
  const from = clockTime(fromHour, fromMinute, fromHalf);
  const to = clockTime(toHour, toMinute, toHalf);
  const inFull = fromMinute && toMinute && fromHour.length === 2 && toHour.length === 2;
  const unclear = fromHalf || toHalf ? !(fromHalf && toHalf) : !inFull && to < from && from < "13";
  return unclear ? undefined : `${from}-${to}`;
}

function clockTime(hour: string, minute = "00", half?: string): string {
  const hours = half ? (Number(hour) % 12) + (half === "pm" ? 12 : 0) : Number(hour);
  return `${String(hours).padStart(2, "0")}:${minute}`;
}
