/**
 * An amount as someone types it. Commas go only where they can be nothing but thousands: "8,000", not "8,50".
 * The currency's own sign or code goes too. Another's stays, so that "€500" is never taken for £500.
 */
export function typedAmount(text: string, currency: string): string {
  const [, before = "", number = "", after = ""] = /^(\D*)(\d[\d,.]*)([^\d,.]*)$/.exec(text) ?? [];
  const code = currency.toUpperCase();
  const sign = (before + after).trim().toUpperCase();
  if (!number || (sign && ![code, signOf(code)?.toUpperCase()].includes(sign))) return text.trim();
  return /^[1-9]\d{0,2}(,\d{3}){1,4}(\.\d+)?$/.test(number) ? number.replaceAll(",", "") : number;
}

const signs = new Map<string, string | undefined>();

/** The sign that a currency is written with at home, such as $ for CAD. Nothing for a malformed code. */
export function signOf(currency: string): string | undefined {
  if (/^[A-Z]{3}$/.test(currency) && !signs.has(currency)) {
    const format = new Intl.NumberFormat("en", {
      style: "currency",
      currency,
      currencyDisplay: "narrowSymbol",
    });
    signs.set(currency, format.formatToParts(0).find(({ type }) => type === "currency")?.value);
  }
  return signs.get(currency);
}
