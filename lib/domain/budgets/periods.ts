import { Temporal } from "temporal-polyfill";

export function monthOf(day: string): string {
  return day.slice(0, 7);
}

/** When the budget that covers `day` starts afresh. */
export function renewal(span: "daily" | "monthly", day: string, timeZone: string): Date {
  const date = Temporal.PlainDate.from(day);
  const next = span === "daily" ? date.add({ days: 1 }) : date.with({ day: 1 }).add({ months: 1 });
  return new Date(next.toZonedDateTime(timeZone).epochMilliseconds);
}
