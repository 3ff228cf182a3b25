import { DAYS_IN_WORDS, MONTH, MONTHS } from "./calendar-words";
import { anyOf, anySpelling, matchAt } from "./patterns";
import { UNIT_AFTER } from "./units";

export type FoundDate = { start: number; end: number; value: string };

type Parts = Partial<Record<"year" | "month" | "day" | "first" | "second" | "mark", string>>;

const YEAR = String.raw`(?:19|20|21)\d\d`;
const ORDINAL = anySpelling(DAYS_IN_WORDS);
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th|er)?`;
/** A date does not run on into a longer number, a time or an amount. */
const ENDS = String.raw`(?![a-z\d]|[.,:]\d{2,3}(?!\d)|[./]\d|\s?${UNIT_AFTER})`;
const STARTS = String.raw`(?<![\w£$€¥₹#]|\d[.,:/])`;
const THEN_YEAR = String.raw`(?:\.?(?:,\s*|\s+(?:de\s+)?|[-/]|(?<=[a-z]))(?<year>${YEAR}|(?<=[a-z][-/])\d\d))?`;

// Each form is tried only where a date could start, because running them all over the text is slower.
const CANDIDATE = new RegExp(String.raw`\d+|\b${anyOf([MONTH, ORDINAL])}\b`, "g");
const FORMS = [
  String.raw`(?<year>${YEAR})(?<mark>[-/.])(?<month>\d\d?)\k<mark>(?<day>\d\d?)(?!\d|[-/.]\d)`,
  String.raw`(?:(?<year>${YEAR})年)?(?<month>\d\d?)月(?<day>\d\d?)日`,
  String.raw`(?<first>\d\d?)(?<mark>[-/.])(?<second>\d\d?)\k<mark>(?<year>${YEAR})(?!\d|[/.]\d)`,
  // With a short year, only shapes that versions, telephone numbers and sort codes do not have.
  String.raw`(?<first>\d\d?)(?<mark>/)(?<second>\d\d?)/(?<year>\d\d)${ENDS}`,
  String.raw`(?<!\d-|(?:code|version):? )(?<first>\d\d)(?<mark>[-.])(?<second>\d\d)\k<mark>(?<year>[23]\d)(?!-\d)${ENDS}`,
  String.raw`(?<=\b(?:on|by|due|until|till|before|from) )(?!24/7)(?<first>\d\d?)(?<mark>/)(?<second>\d\d?)${ENDS}`,
  String.raw`(?<day>${DAY}|${ORDINAL}(?=\s+of))(?:\.?\s+(?:of\s+|de\s+)?|[-/.])?(?<month>${MONTH})${THEN_YEAR}(?:${ENDS}|(?<=[a-z])\b)`,
  String.raw`(?<month>${MONTH})\.?(?:\s+(?:the\s+)?|-)(?<day>${DAY}|${ORDINAL})${THEN_YEAR}${ENDS}`,
  String.raw`(?<month>${MONTH})[.,]?\s+(?:of\s+)?(?<year>${YEAR})${ENDS}`,
].map((form) => new RegExp(STARTS + form, "y"));

const LONGEST_MONTHS = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

function twoDigits(value: number): string {
  return String(value).padStart(2, "0");
}

function calendarDay(year: string | undefined, month: number, day: number): string | undefined {
  if (day < 1 || day > (LONGEST_MONTHS[month - 1] ?? 0)) return undefined;
  return `${year ?? "-"}-${twoDigits(month)}-${twoDigits(day)}`;
}

function valueOf(parts: Parts): string | undefined {
  const year = parts.year?.padStart(4, "20");
  if (parts.first) {
    const [first, second] = [Number(parts.first), Number(parts.second)];
    const [dayFirst, monthFirst] = [calendarDay(year, second, first), calendarDay(year, first, second)];
    // Nobody who writes dates with dots puts the month first.
    if (parts.mark === "." || first === second) return dayFirst;
    if (!dayFirst || !monthFirst) return dayFirst ?? monthFirst;
    return `${twoDigits(first)}/${twoDigits(second)}${year ? `/${year}` : ""}`;
  }
  const month = MONTHS.get(parts.month ?? "") ?? Number(parts.month);
  if (!parts.day) return `${year}-${twoDigits(month)}`;
  return calendarDay(year, month, DAYS_IN_WORDS.indexOf(parts.day) + 1 || parseInt(parts.day, 10));
}

const VERB_FOLLOWS = /\s+(?:be|have|not|need|want|also|well|still|take|help|work|require|change)\b/y;

/** "Option 2 may be better" names no day. */
function isVerb(cased: string, match: RegExpExecArray): boolean {
  const end = match.index + match[0].length;
  return cased.endsWith("may", end) && matchAt(VERB_FOLLOWS, cased, end) !== null;
}

function dateAt(cased: string, lower: string, start: number): FoundDate | undefined {
  for (const form of FORMS) {
    const match = matchAt(form, lower, start);
    const value = match?.groups && !isVerb(cased, match) && valueOf(match.groups);
    if (value) return { start, end: start + match[0].length, value };
  }
  return undefined;
}

/** Calendar dates in folded text, in order. `lower` is `cased` in lower case. */
export function findDates(cased: string, lower: string): FoundDate[] {
  const dates: FoundDate[] = [];
  let from = 0;
  for (let found = matchAt(CANDIDATE, lower, 0); found; found = matchAt(CANDIDATE, lower, from)) {
    const date = dateAt(cased, lower, found.index);
    if (date) dates.push(date);
    from = date?.end ?? found.index + found[0].length;
  }
  return dates;
}
