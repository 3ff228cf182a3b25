/** An amount as someone types it. Commas go only where they can be nothing but thousands: "8,000", not "8,50". */
export function typedAmount(text: string): string {
  const given = text.trim();
  return /^[1-9]\d{0,2}(,\d{3}){1,4}(\.\d+)?$/.test(given) ? given.replaceAll(",", "") : given;
}
