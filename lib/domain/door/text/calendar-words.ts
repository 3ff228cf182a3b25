import { anySpelling } from "./patterns";

/** English first, then its short forms, then German, French and Spanish, without accents. */
const MONTH_NAMES = [
  "january jan januar janvier enero",
  "february feb februar fevrier febrero",
  "march mar marz mars marzo",
  "april apr avril abril",
  "may mai mayo",
  "june jun juni juin junio",
  "july jul juli juillet julio",
  "august aug aout agosto",
  "september sep sept septembre septiembre",
  "october oct oktober octobre octubre",
  "november nov novembre noviembre",
  "december dec dezember decembre diciembre",
];

export const MONTHS: ReadonlyMap<string, number> = new Map(
  MONTH_NAMES.flatMap((names, index) => names.split(" ").map((name) => [name, index + 1])),
);

const FIRST_NINE = "first second third fourth fifth sixth seventh eighth ninth".split(" ");
export const DAYS_IN_WORDS: readonly string[] = [
  ...FIRST_NINE,
  ..."tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth".split(" "),
  ..."seventeenth eighteenth nineteenth twentieth".split(" "),
  ...FIRST_NINE.map((day) => `twenty-${day}`),
  "thirtieth",
  "thirty-first",
];

export const MONTH = anySpelling(MONTHS.keys());
export const WEEKDAY = "(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|weds?|thu|thurs?|fri)";
