import { after } from "@/lib/contract/duration";
import { type Effect, insert, update } from "./effects";
import type { Row } from "./rows";

export type Allowance = { id: string; most: number; per: number };

/** Counts one use against an allowance that starts afresh `per` milliseconds after its first use. */
export function spendAllowance(
  meter: Row<"Meter"> | undefined,
  { id, most, per }: Allowance,
  now: Date,
): { effect: Effect } | { retryAt: Date } {
  if (!meter) return { effect: insert("Meter", { id, since: now, count: 1 }) };
  const resetsAt = after(meter.since, per);
  if (now >= resetsAt) return { effect: update("Meter", meter, { since: now, count: 1 }) };
  if (meter.count >= most) return { retryAt: resetsAt };
  return { effect: update("Meter", meter, { count: meter.count + 1 }) };
}
