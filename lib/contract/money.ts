import { z } from "zod";

/** An exact amount: a decimal string and an ISO 4217 code. */
export type Money = { amount: string; currency: string };

const SCALE = 9;
const CURRENCIES = new Set(Intl.supportedValuesOf("currency"));

export const currencyCode = z.string().refine((code) => CURRENCIES.has(code), {
  error: "Give a three-letter currency code in capitals, like GBP",
  abort: true,
});

export const decimal = z
  .string()
  .regex(/^\d{1,15}(\.\d{1,9})?$/, { error: 'Give an amount above zero, like "1250.00"', abort: true });

export const positiveDecimal = decimal.regex(/[1-9]/, "The amount must be above zero");

/** A decimal as whole billionths, so that sums and comparisons are exact. */
export function toUnits(amount: string): bigint {
  const [whole = "", fraction = ""] = amount.split(".");
  return BigInt(whole + fraction.padEnd(SCALE, "0"));
}

export function fromUnits(units: bigint): string {
  const digits = units.toString().padStart(SCALE + 1, "0");
  return `${digits.slice(0, -SCALE)}.${digits.slice(-SCALE)}`.replace(/\.?0+$/, "");
}

const formats = new Map<string, Intl.NumberFormat>();

function formatOf(currency: string, maximumFractionDigits?: number): Intl.NumberFormat {
  const key = `${currency}${maximumFractionDigits}`;
  const format =
    formats.get(key) ??
    new Intl.NumberFormat("en-GB", { style: "currency", currency, maximumFractionDigits });
  formats.set(key, format);
  return format;
}

/** How many decimals the currency has. */
export function placesOf(currency: string): number {
  return formatOf(currency).resolvedOptions().maximumFractionDigits ?? 0;
}

/** Whether the amount is a whole number of the currency's smallest unit: no tenths of a penny. */
export function fitsCurrency({ amount, currency }: Money): boolean {
  return toUnits(amount) % 10n ** BigInt(SCALE - placesOf(currency)) === 0n;
}

/** "£1,250.00". Never rounds. */
export function formatMoney({ amount, currency }: Money): string {
  // Intl formats a decimal string exactly; going through a number would not.
  return formatOf(currency, SCALE).format(amount as Intl.StringNumericLiteral);
}
