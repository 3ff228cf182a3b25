import { MINUTE } from "@/lib/contract/duration";
import { accept, type Decision, postpone } from "../record/decision";
import type { Effect } from "../record/effects";
import { spendAllowance } from "../record/meter";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";
import { readRegister } from "../register/current-register";
import type { Run } from "./run";

export type RunAllowance = { id: string; most: number; meter: Row<"Meter"> | undefined };

/** Openings and steps have the same limit as drafts, counted apart, so that no agent can flood the Record. */
export async function readRunAllowance(read: Read, agentId: string): Promise<RunAllowance> {
  const id = `${agentId} runs`;
  const { draftsPerAgentPerMinute: most } = await readRegister(read);
  return { id, most, meter: await read.one("Meter", { id }) };
}

export function acceptWithin(
  { id, most, meter }: RunAllowance,
  run: Run,
  effects: Effect[],
  now: Date,
): Decision<Run> {
  const spent = spendAllowance(meter, { id, most, per: MINUTE }, now);
  if ("effect" in spent) return accept(run, [spent.effect, ...effects]);
  return postpone("rate_limited", `The limit is ${most} runs and steps a minute.`, spent.retryAt);
}
