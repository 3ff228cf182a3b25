import { NUMBER_IN_DIGITS, NUMBER_IN_WORDS, SCALES, valueOfDigits, valueOfWords } from "./numbers";
import { anySpelling, matchAt } from "./patterns";
import { CAPITALS_ONLY, UNIT_AFTER, UNIT_BEFORE, type Unit, unitSpelt } from "./units";

export type Amount = { start: number; end: number; unit: string; value: string };

type Reading = {
  start: number;
  end: number;
  numeral: string;
  power: number;
  unit?: Unit;
  signFirst: boolean;
};

const NUMBER = new RegExp(String.raw`${NUMBER_IN_DIGITS}|\.(?<=[£$€\s]\.)\d+|${NUMBER_IN_WORDS}`, "g");
const BEFORE = new RegExp(String.raw`(?<=${UNIT_BEFORE}(\s*-?))`, "y");
/** A lone letter on the next line is an initial or an item of a list. */
const SCALE = new RegExp(String.raw`(?!\n[a-z]\b)\s?(${anySpelling(SCALES.keys())})(?![a-z\d]|-[a-z])`, "y");
const AFTER = new RegExp(String.raw`(?:[.,]-)?(?:-|\s*)(${UNIT_AFTER})`, "y");
const TAX = /\s*(?:\+|plus|ex|excl?|excluding|incl?|including)\.?\s*(?:vat|gst|tax)\b/y;
const UNNAMED_MONEY: Unit = { code: "", power: 0 };
/** Currencies whose users write "1.459" for less than two. */
const DOT_IS_DECIMAL = new Set(["GBP", "USD", "INR", "KWD", "BHD", "OMR", "JOD", "BTC"]);

function unitAt(cased: string, spelling: string | undefined, end: number): Unit | undefined {
  if (spelling === undefined) return undefined;
  if (CAPITALS_ONLY.has(spelling) && !cased.endsWith(spelling.toUpperCase(), end)) return undefined;
  return unitSpelt(spelling);
}

/** Reads the currency, scale and unit around one number, looking no further back than `floor`. */
function readAround(cased: string, lower: string, number: RegExpExecArray, floor: number): Reading {
  const numeral = number[0];
  let [start, end] = [number.index, number.index + numeral.length];

  const [, sign = "", gap = ""] = matchAt(BEFORE, lower, start) ?? [];
  const signStart = start - gap.length - sign.length;
  const first = sign && signStart >= floor ? unitAt(cased, sign, start - gap.length) : undefined;
  if (first) start = signStart;

  const scale = matchAt(SCALE, lower, end);
  if (scale) end += scale[0].length;

  const after = matchAt(AFTER, lower, end);
  let last = after ? unitAt(cased, after[1], end + after[0].length) : undefined;
  // A code may say which dollar is meant, as in "$300 CAD". Any other second unit belongs to something else.
  if (first && last?.code !== first.code && !(/^[$¥]$/.test(sign) && last?.code.length === 3))
    last = undefined;
  if (last && after) end += after[0].length;

  const isMoney = /lakh|crore/.test(scale?.[1] ?? "") || matchAt(TAX, lower, end) !== null;
  const unit = last ?? first ?? (isMoney ? UNNAMED_MONEY : undefined);
  return { start, end, numeral, power: SCALES.get(scale?.[1] ?? "") ?? 0, unit, signFirst: Boolean(first) };
}

function toAmount({ start, end, numeral, power, signFirst }: Reading, unit: Unit): Amount {
  const inWords = /^[a-z]/.test(numeral);
  const dotIsDecimal =
    inWords || power > 0 || unit.code === "%" || (signFirst && DOT_IS_DECIMAL.has(unit.code));
  const value = valueOfDigits(inWords ? valueOfWords(numeral) : numeral, power + unit.power, dotIsDecimal);
  return { start, end, unit: unit.code, value };
}

/** The ends of a range share their unit and scale: "£10-20", "10-20%", "£5-10k". */
function shareUnit(low: Reading, high: Reading): void {
  if (low.signFirst) high.unit ??= low.unit;
  if (!high.signFirst) low.unit ??= high.unit;
  if (Number(low.numeral) < Number(high.numeral)) low.power ||= high.power;
}

/** Sums of money and percentages in folded text, in order. `lower` is `cased` in lower case. */
export function findAmounts(cased: string, lower: string): Amount[] {
  const readings: Reading[] = [];
  let previous: Reading | undefined;
  for (let number = matchAt(NUMBER, lower, 0); number; number = matchAt(NUMBER, lower, previous.end)) {
    const reading = readAround(cased, lower, number, previous?.end ?? 0);
    if (previous && reading.start === previous.end + 1 && lower[previous.end] === "-")
      shareUnit(previous, reading);
    readings.push(reading);
    previous = reading;
  }
  return readings.flatMap((reading) => (reading.unit ? [toAmount(reading, reading.unit)] : []));
}
