import {
  currencyCode,
  fitsCurrency,
  formatMoney,
  type Money,
  placesOf,
  positiveDecimal,
} from "@/lib/contract/money";
import type { Notation } from "@/lib/contract/roster";
import { signOf } from "@/lib/contract/typed-amount";
import { Ambiguity, quoted, RowFault } from "./cell-fault";

type Mark = Notation["decimal"];

const AMOUNT = /^([a-z]{3}|\p{Sc})? ?(\d(?:[\d.,'’ ]{0,30}\d)?)(?:[.,]-)? ?([a-z]{3}|\p{Sc})?$/iu;

// Groups of three, or the Indian twos before the last three.
const WITH_POINT = /^(\d+|[1-9]\d{0,2}(?:[,'’ ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d+))?$/;
const WITH_COMMA = /^(\d+|[1-9]\d{0,2}(?:[.'’ ]\d{3})+)(?:,(\d+))?$/;

const SIGNS: Record<string, string> = { "£": "GBP", "€": "EUR", "₹": "INR" };

/** The decimal mark that amounts with two marks prove, such as 1.250,50, unless they disagree. */
export function provenDecimalMark(cells: readonly string[]): Mark {
  const point = cells.some((cell) => /\d,\d{3}(\.\d|,\d{3})/.test(cell));
  const comma = cells.some((cell) => /\d\.\d{3}(,\d|\.\d{3})/.test(cell));
  if (point === comma) return undefined;
  return point ? "point" : "comma";
}

/** "£5,000.00", "5.000,00 EUR" or "5000", which is in `usual`. The amount has the currency's decimals. */
export function readAmount(cell: string, usual: string, mark: Mark): Money {
  const [, before, digits = "", after] = AMOUNT.exec(cell.normalize("NFKC")) ?? [];
  const sign = after ?? before;
  const currency = sign ? readCurrency(sign, usual) : usual;
  if (before && after) readCurrency(before, currency, currency);
  const amount = chooseReading(digits, currency, mark);
  if (!positiveDecimal.safeParse(amount).success) {
    throw new RowFault(`${quoted(cell)} is not an amount above zero. Write it like 5000.00, or "no limit"`);
  }
  if (!fitsCurrency({ amount, currency })) {
    throw new RowFault(`${quoted(cell)} has more decimals than ${currency} allows`);
  }
  const places = placesOf(currency);
  const [whole = "", fraction = ""] = amount.split(".");
  return { amount: places ? `${whole}.${fraction.padEnd(places, "0").slice(0, places)}` : whole, currency };
}

/** A code or a sign. A sign that several currencies share, such as $, is read only if it is `usual`'s. */
export function readCurrency(text: string, usual: string, expected?: string): string {
  const code = text === signOf(usual) ? usual : (SIGNS[text] ?? text.toUpperCase());
  if (currencyCode.safeParse(code).success && code === (expected ?? code)) return code;
  throw new RowFault(`${quoted(text)} does not say which currency. Give one code, like ${usual}`);
}

function chooseReading(digits: string, currency: string, mark: Mark): string {
  const [point, comma] = [WITH_POINT, WITH_COMMA].map((form) => {
    const [, whole, fraction] = form.exec(digits) ?? [];
    const units = whole?.replace(/\D/g, "").replace(/^0+(?=\d)/, "");
    return fraction ? `${units}.${fraction}` : units;
  });
  if (!point || !comma || point === comma) return point ?? comma ?? "";
  if (mark) return mark === "point" ? point : comma;
  const readings = [
    { answer: "point", meaning: formatMoney({ amount: point, currency }) },
    { answer: "comma", meaning: formatMoney({ amount: comma, currency }) },
  ];
  throw new Ambiguity({ about: "decimal", value: digits, readings });
}
