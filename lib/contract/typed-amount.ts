/**
 * An amount as someone types it. Commas go only where they can be nothing but thousands: "8,000", not "8,50".
 * The currency's own sign or code goes too. Another's stays, so that "€500" is never taken for £500.
 */
export function typedAmount(text: string, currency: string): string {
  const [, before = "", number = "", after = ""] = /^(\D*)(\d[\d,.]*)([^\d,.]*)$/.exec(text) ?? [];
  const sign = (before + after).trim().toUpperCase();
  if (!number || (sign && !signsOf(currency.toUpperCase()).includes(sign))) return text.trim();
  return /^[1-9]\d{0,2}(,\d{3}){1,4}(\.\d+)?$/.test(number) ? number.replaceAll(",", "") : number;
}

function signsOf(currency: string): string[] {
  if (!/^[A-Z]{3}$/.test(currency)) return [];
  const format = new Intl.NumberFormat("en", {
    style: "currency",
    currency,
    currencyDisplay: "narrowSymbol",
  });
  const symbols = format.formatToParts(1).filter(({ type }) => type === "currency");
  return [currency, ...symbols.map(({ value }) => value.toUpperCase())];
}
