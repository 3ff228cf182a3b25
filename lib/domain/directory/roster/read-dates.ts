import type { DayRange } from "@/lib/contract/person";
import type { Notation } from "@/lib/contract/roster";
import { calendarDay } from "@/lib/contract/text";
import { Ambiguity, quoted, RowFault } from "./cell-fault";

type Order = Notation["dates"];

const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);

const YEAR_FIRST = /(?<y>\d{4})[-/.](?<m>\d\d?)[-/.](?<d>\d\d?)/;
const YEAR_LAST = /(?<a>\d\d?)[-/.](?<b>\d\d?)[-/.](?<y>\d{4}|\d\d)/;
const DAY_MONTH = /(?<d>\d\d?)(?:st|nd|rd|th)?[ -](?<m>[a-z]{3,9})[.,]?[ -](?<y>\d{4}|\d\d)/;
const MONTH_DAY = /(?<m>[a-z]{3,9})\.? (?<d>\d\d?)(?:st|nd|rd|th)?,? (?<y>\d{4})/;
const FORMS = [YEAR_FIRST, YEAR_LAST, DAY_MONTH, MONTH_DAY];

const WHOLE_FORMS = FORMS.map(({ source }) => new RegExp(`^${source}$`, "i"));
const ANY_FORM = FORMS.map(({ source }) => source.replace(/\(\?<\w>/g, "(?:")).join("|");
/** A date, and the time of day that a spreadsheet may have added to it. */
const DATE = new RegExp(`\\b(${ANY_FORM})(?:[T ]\\d\\d?:\\d\\d(?::[\\d.]+)?(?: ?[ap]m|Z)?)?\\b`, "i");

/** The order that the cells' own dates prove, such as 25/12/2027, unless they disagree. */
export function provenDateOrder(cells: readonly string[]): Order {
  const proven = new Set<Order>();
  for (const part of cells.flatMap((cell) => cell.split(DATE))) {
    const { a, b } = partsOf(part);
    if (Number(a) > 12) proven.add("day-first");
    if (Number(b) > 12) proven.add("month-first");
  }
  return proven.size === 1 ? [...proven][0] : undefined;
}

export function readDay(cell: string, order: Order): string {
  const [before, date = "", ...after] = cell.split(DATE);
  if (before || after.join("")) throw notADate(cell);
  return toIsoDay(date, order);
}

/** "2027-08-02 to 2027-08-13, 24 Dec 2027": ranges and single days. */
export function readLeave(cell: string, order: Order): DayRange[] {
  const parts = cell.split(DATE);
  if (parts[0] || parts.at(-1)) throw notADate(cell);
  const leave: DayRange[] = [];
  for (let at = 1; at < parts.length; at += 2) {
    const from = toIsoDay(parts[at] ?? "", order);
    const isRange = /^\s?(to|until|-|–|—|\.\.)\s?$/i.test(parts[at + 1] ?? "");
    if (isRange) at += 2;
    if (!/^(\s?([,;&\n]|and)\s?)?$/i.test(parts[at + 1] ?? "")) throw notADate(cell);
    leave.push({ from, to: isRange ? toIsoDay(parts[at] ?? "", order) : from });
  }
  return leave;
}

/** `y`, `m` and `d`, or `a` and `b` in place of the last two where their order is not known. */
function partsOf(date: string): Partial<Record<string, string>> {
  return WHOLE_FORMS.map((form) => form.exec(date)).find(Boolean)?.groups ?? {};
}

function toIsoDay(text: string, order: Order): string {
  const { y = "", m, d, a = "", b = "" } = partsOf(text);
  const dayFirst = isoDay(y, m ?? b, d ?? a);
  const monthFirst = isoDay(y, m ?? a, d ?? b);
  if (dayFirst && monthFirst && dayFirst !== monthFirst) {
    if (order) return order === "day-first" ? dayFirst : monthFirst;
    const readings = [
      { answer: "day-first", meaning: inFull(dayFirst) },
      { answer: "month-first", meaning: inFull(monthFirst) },
    ];
    throw new Ambiguity({ about: "dates", value: text, readings });
  }
  const day = dayFirst ?? monthFirst;
  if (!day) throw notADate(text);
  return day;
}

function isoDay(year: string, month: string, day: string): string | undefined {
  const number =
    Number(month) || MONTHS.findIndex((name) => name.toLowerCase().startsWith(month.toLowerCase())) + 1;
  const iso = `${year.padStart(4, "20")}-${String(number).padStart(2, "0")}-${day.padStart(2, "0")}`;
  return calendarDay.safeParse(iso).success ? iso : undefined;
}

function inFull(iso: string): string {
  const [year, month = 0, day] = iso.split("-").map(Number);
  return `${day} ${MONTHS[month - 1]} ${year}`;
}

function notADate(text: string): RowFault {
  return new RowFault(`${quoted(text)} cannot be read as dates. Write each like 2027-08-02`);
}
