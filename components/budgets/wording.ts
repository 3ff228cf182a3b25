import { dollars, type OwnLimits } from "@/lib/contract/budget";
import { fromUnits, toUnits } from "@/lib/contract/money";
import { type Allowance, ALLOWANCES } from "@/lib/contract/provider";
import { inWords } from "@/lib/contract/text";
import { countOf } from "@/lib/contract/wording";

const CENT = toUnits("0.01");

/** To the nearest cent. The Record has the exact amounts. */
export function inCents(amount: string): string {
  const units = toUnits(amount);
  if (units > 0n && units < CENT) return "under $0.01";
  return dollars(fromUnits(((units + CENT / 2n) / CENT) * CENT));
}

/** "$20.00 a day and $200.00 a month", or nothing where no limit is given. */
export function describeLimits({
  daily,
  monthly,
  perRun,
  callsPerRun,
  callsAtOnce,
}: Partial<OwnLimits>): string {
  const parts = [
    daily && `${dollars(daily)} a day`,
    monthly && `${dollars(monthly)} a month`,
    perRun && `${dollars(perRun)} a run`,
    callsPerRun && `${countOf(callsPerRun, "call")} a run`,
    callsAtOnce && `${countOf(callsAtOnce, "call")} at once`,
  ];
  return inWords(parts.flatMap((part) => part || []));
}

/** A day or a month of the company's calendar, which no viewer's time zone may shift. */
export function calendarName(period: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(period).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

export function describeAllowances(allows: readonly Allowance[]): string {
  if (allows.length === 0) return "It may run no tools of its own.";
  return `Allowed outside the Door: ${allows.map((one) => ALLOWANCES[one].replace(/^./, (first) => first.toLowerCase())).join("; ")}.`;
}
