import { z } from "zod";
import { reservationRequest } from "@/lib/contract/budget";
import { after, MINUTE, SECOND } from "@/lib/contract/duration";
import { decimal, fromUnits, toUnits } from "@/lib/contract/money";
import { failure } from "@/lib/contract/outcome";
import { id } from "@/lib/contract/text";
import { newId } from "@/lib/platform/ids";
import { sha256Hex } from "@/lib/proof/digest";
import { localDate } from "../directory/availability";
import type { Caller } from "../directory/caller";
import { readCompany } from "../directory/company";
import { accept, type Decision, decline, postpone } from "../record/decision";
import { entry, insert } from "../record/effects";
import { spendAllowance } from "../record/meter";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";
import { defineVerb } from "../record/verb";
import { declineIfClosed, readRun, type Run } from "../runs/run";
import { checkLimits, type Standing } from "./check-limits";
import { readLimits } from "./limits";
import { readRefusals, refuse } from "./refuse-spend";
import { placeOf, type Spend } from "./spend";
import { moveTallies, readTallies } from "./tallies";

/** Calls that cost nothing never meet a budget, and each is two entries in the Record. */
const MOST_A_MINUTE = 6000;

type Asked = z.output<typeof reservationRequest> & { provider?: string; idempotencyKey?: string };

type Facts = {
  spend: Spend;
  standing: Standing;
  paused: boolean;
  earlier: Spend | undefined;
  run: Run | undefined;
  pace: Row<"Meter"> | undefined;
  refusals: Row<"Meter"> | undefined;
};

const paceId = (agentId: string): string => `${agentId} spending`;

async function gather(read: Read, asked: Asked, { id: agentId, agent }: Caller<"agent">): Promise<Facts> {
  const { timeZone, paused } = await readCompany(read);
  const idempotencyKey = asked.idempotencyKey ? sha256Hex(`${agentId} ${asked.idempotencyKey}`) : null;
  const spend: Spend = {
    id: newId("spd", read.now),
    agentId,
    runId: asked.runId ?? null,
    provider: asked.provider ?? null,
    purpose: asked.purpose,
    day: localDate(timeZone, read.now),
    reserved: fromUnits(toUnits(asked.amount)),
    cost: null,
    basis: null,
    inputTokens: null,
    outputTokens: null,
    idempotencyKey,
    openedAt: read.now,
    lapsesAt: after(read.now, asked.holdSeconds * SECOND),
  };
  const [tallies, limits, earlier, run, pace, refusals] = await Promise.all([
    readTallies(read, spend),
    readLimits(read, agentId),
    idempotencyKey ? read.one("Spend", { idempotencyKey }) : undefined,
    readRun(read, agentId, spend.runId),
    read.one("Meter", { id: paceId(agentId) }),
    readRefusals(read, agentId),
  ]);
  const standing = { tallies, limits, day: spend.day, timeZone };
  return { spend, standing, paused: paused || agent.paused, earlier, run, pace, refusals };
}

function decide(facts: Facts, _asked: Asked, now: Date): Decision<Spend> {
  const { spend, standing, earlier } = facts;
  const { agentId, reserved, purpose } = spend;
  if (earlier) {
    if (earlier.reserved === reserved && earlier.purpose === purpose && earlier.runId === spend.runId)
      return accept(earlier);
    return decline("idempotency_mismatch", "This Idempotency-Key was used for another reservation.");
  }

  const closed = declineIfClosed(facts.run, "spend")?.outcome;
  const fault = facts.paused
    ? failure("wrong_state", "The owner has paused this agent. It can spend nothing until it is resumed.")
    : (closed ?? checkLimits(reserved, standing, now));
  if (fault && !fault.ok) return refuse(fault, spend, facts.refusals, now);

  const paced = spendAllowance(facts.pace, { id: paceId(agentId), most: MOST_A_MINUTE, per: MINUTE }, now);
  if ("retryAt" in paced)
    return postpone("rate_limited", `The limit is ${MOST_A_MINUTE} calls a minute.`, paced.retryAt);

  const { run, subject } = placeOf(spend);
  return accept(spend, [
    paced.effect,
    insert("Spend", spend),
    ...moveTallies(standing.tallies, { spent: 0n, held: toUnits(reserved), calls: 1, open: 1 }),
    entry("spend.reserved", {
      facts: { spend: spend.id, agent: agentId, run, reserved },
      subject,
      detail: { purpose, provider: spend.provider ?? undefined },
    }),
  ]);
}

/** For spending that the agent does itself, and settles on its own word. */
export const reserveSpend = defineVerb({
  name: "reserve money",
  input: reservationRequest.extend({ idempotencyKey: id.optional() }),
  who: ["agent"],
  facts: gather,
  decide,
});

/** For a call through the gateway, which only Countersign can settle. */
export const reserveCall = defineVerb({
  name: "call a model",
  input: reservationRequest.extend({ amount: decimal, provider: z.string() }),
  who: ["agent"],
  facts: gather,
  decide,
});
