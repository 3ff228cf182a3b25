import type { ReservationView } from "@/lib/contract/budget";
import type { Row } from "../record/rows";
import { runKey } from "../runs/run";

export type Spend = Row<"Spend">;

export const NO_SUCH_RESERVATION = "This agent has made no such reservation.";

/** A spend's entries are part of its run's trace, where it has a run. */
export function placeOf({ agentId, runId }: Pick<Spend, "agentId" | "runId">): {
  run?: string;
  subject: string;
} {
  const run = runId === null ? undefined : runKey(agentId, runId);
  return { run, subject: run ?? agentId };
}

export function viewReservation(spend: Spend): ReservationView {
  const { id, purpose, runId, reserved, cost, basis, lapsesAt } = spend;
  const state = lapsesAt ? "open" : "settled";
  return { id, state, purpose, runId, reserved, cost, basis, lapsesAt: lapsesAt?.toISOString() ?? null };
}
