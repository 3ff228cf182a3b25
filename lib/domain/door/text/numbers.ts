import { anyOf, anySpelling } from "./patterns";

const UNITS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";
const SMALL = new Map([
  ...UNITS.split(" ").map((word, index) => [word, index] as const),
  ...TENS.split(" ").map((word, index) => [word, 20 + index * 10] as const),
]);

/** Powers of ten. */
const SCALE_WORDS = { hundred: 2, thousand: 3, lakh: 5, million: 6, crore: 7, billion: 9, trillion: 12 };
const SHORT_SCALES = { k: 3, lakhs: 5, lac: 5, m: 6, mn: 6, mm: 6, mio: 6, cr: 7, crores: 7, b: 9, bn: 9 };
export const SCALES: ReadonlyMap<string, number> = new Map(
  Object.entries({ ...SCALE_WORDS, ...SHORT_SCALES }),
);

const small = anySpelling(SMALL.keys());
const scale = anySpelling(Object.keys(SCALE_WORDS));
const opening = anyOf([small, scale, String.raw`(?:half\s+)?an?(?=\s+(?:${scale}|grand)\b)`]);
const following = anyOf([
  small,
  scale,
  String.raw`(?<=${scale}[\s-]+)and\s+${small}`,
  String.raw`and\s+a\s+half`,
  String.raw`point\s+${small}`,
]);

export const NUMBER_IN_WORDS = String.raw`\b${opening}\b(?:[\s-]{1,4}${following}\b){0,16}`;
export const NUMBER_IN_DIGITS = String.raw`\d{1,3}(?: \d{3}(?!\d)){1,5}(?:[.,]\d+)?|\d+(?:[.,']\d+)*`;

const LONGEST_NUMERAL = 40;
const WELL_GROUPED = /^(?:\d*|\d{1,3}(?:[.,' ]\d{2,3})*[.,' ]\d{3})$/;

/** The plain decimal for a match of `NUMBER_IN_WORDS`. */
export function valueOfWords(words: string): string {
  let total = 0;
  let group = 0;
  let place = 0;
  for (const word of words.split(/[\s-]+/)) {
    const power = SCALES.get(word);
    const value = SMALL.get(word) ?? 0;
    if (word === "half") group += 0.5;
    else if (word === "point") place = 0.1;
    else if (power === 2) group = (group || 1) * 100;
    else if (power) [total, group, place] = [total + (group || 1) * 10 ** power, 0, 0];
    else if (place) [group, place] = [group + value * place, place / 10];
    // "Twelve fifty" may be 1250 or 12.50, so it agrees only with itself.
    else if (group % 100 !== 0 && value >= 10) return words;
    else group += value;
  }
  return String(Number((total + group).toPrecision(15)));
}

/** Where the fraction starts. A lone mark before three digits groups thousands, unless a dot is known not to. */
function decimalMark(numeral: string, dotIsDecimal: boolean): number {
  const at = Math.max(numeral.lastIndexOf("."), numeral.lastIndexOf(","));
  const mark = numeral.charAt(at);
  if (at < 0 || numeral.indexOf(mark) !== at) return numeral.length;
  const couldGroup = /^[1-9]\d{0,2}[.,]\d{3}$/.test(numeral);
  return couldGroup && !(mark === "." && dotIsDecimal) ? numeral.length : at;
}

/** The plain decimal for a numeral times a power of ten, exactly. A malformed numeral stands for itself. */
export function valueOfDigits(numeral: string, power: number, dotIsDecimal: boolean): string {
  const asWritten = power ? `${numeral}e${power}` : numeral;
  if (numeral.length > LONGEST_NUMERAL) return asWritten;
  const mark = decimalMark(numeral, dotIsDecimal);
  const [grouped, fraction] = [numeral.slice(0, mark), numeral.slice(mark + 1)];
  if (!WELL_GROUPED.test(grouped)) return asWritten;

  const whole = "00" + grouped.replace(/\D/g, "");
  const point = whole.length + power;
  const digits = (whole + fraction).padEnd(point, "0");
  const before = digits.slice(0, point).replace(/^0+/, "") || "0";
  const after = digits.slice(point).replace(/0+$/, "");
  return after ? `${before}.${after}` : before;
}
