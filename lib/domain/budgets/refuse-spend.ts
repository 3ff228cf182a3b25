import { z } from "zod";
import { MINUTE } from "@/lib/contract/duration";
import type { Failure } from "@/lib/contract/outcome";
import { id, line, prose } from "@/lib/contract/text";
import type { Decision } from "../record/decision";
import { entry } from "../record/effects";
import { spendAllowance } from "../record/meter";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";
import { defineVerb } from "../record/verb";
import { placeOf, type Spend } from "./spend";

/** An agent that loops on a refusal must not fill the Record. */
export const REFUSALS_RECORDED_A_MINUTE = 10;

const meterId = (agentId: string): string => `${agentId} refused spending`;

export function readRefusals(read: Read, agentId: string): Promise<Row<"Meter"> | undefined> {
  return read.one("Meter", { id: meterId(agentId) });
}

export function refuse(
  outcome: Failure,
  asked: Pick<Spend, "agentId" | "runId" | "purpose">,
  refusals: Row<"Meter"> | undefined,
  now: Date,
): Decision<never> {
  const allowance = { id: meterId(asked.agentId), most: REFUSALS_RECORDED_A_MINUTE, per: MINUTE };
  const counted = spendAllowance(refusals, allowance, now);
  if (!("effect" in counted)) return { outcome, effects: [] };
  const { run, subject } = placeOf(asked);
  const detail = { purpose: asked.purpose, reason: outcome.message };
  const told = entry("spend.refused", { facts: { code: outcome.code, run }, subject, detail });
  return { outcome, effects: [counted.effect, told] };
}

/** Records a call that is turned away before it has a price. */
export const refuseCall = defineVerb({
  name: "call a model",
  input: z.strictObject({ purpose: line(200), runId: id.nullable(), reason: prose(2000) }),
  who: ["agent"],
  facts: (read, _input, agent) => readRefusals(read, agent.id),
  decide: (refusals, { reason, ...asked }, now, agent) =>
    refuse({ ok: false, code: "forbidden", message: reason }, { ...asked, agentId: agent.id }, refusals, now),
});
