import { z } from "zod";
import { BASES, basis, dollars, settlement } from "@/lib/contract/budget";
import { after, MINUTE } from "@/lib/contract/duration";
import { decimal, fromUnits, toUnits } from "@/lib/contract/money";
import { id } from "@/lib/contract/text";
import { SYSTEM } from "../directory/caller";
import type { Installation } from "../installation";
import { accept, type Decision, decline } from "../record/decision";
import { entry, update } from "../record/effects";
import { perform } from "../record/perform";
import type { Read } from "../record/read";
import { defineVerb } from "../record/verb";
import { warningsFor } from "./budget-alarms";
import { type Limits, readLimits } from "./limits";
import { NO_SUCH_RESERVATION, placeOf, type Spend } from "./spend";
import { moveTallies, readTallies, type Tallies } from "./tallies";

/** A call's reservation is renewed while it runs, so one that a crash left behind lapses this soon. */
export const CALL_LEASE = 2 * MINUTE;
const MOST_A_SWEEP = 500;

const named = z.strictObject({ id });

const ending = z.strictObject({
  basis,
  /** The whole reservation, if none is given. */
  cost: decimal.optional(),
  inputTokens: z.int32().optional(),
  outputTokens: z.int32().optional(),
});
export type Ending = z.infer<typeof ending>;

type Held = { spend: Spend; tallies: Tallies; limits: Limits };

async function readHeld(read: Read, given: { id: string }): Promise<Held | undefined> {
  const spend = await read.one("Spend", { id: given.id });
  if (!spend) return undefined;
  const [tallies, limits] = await Promise.all([readTallies(read, spend), readLimits(read, spend.agentId)]);
  return { spend, tallies, limits };
}

function settle({ spend, tallies, limits }: Held, ended: Ending): Decision<Spend> {
  const { agentId, reserved, purpose } = spend;
  const { inputTokens = null, outputTokens = null } = ended;
  const units = toUnits(ended.cost ?? reserved);
  const cost = fromUnits(units);
  const patch = { cost, basis: ended.basis, inputTokens, outputTokens, lapsesAt: null };
  const { run, subject } = placeOf(spend);
  return accept({ ...spend, ...patch }, [
    update("Spend", spend, patch),
    ...moveTallies(tallies, { spent: units, held: -toUnits(reserved), calls: 0, open: -1 }),
    entry("spend.settled", {
      facts: { ...ended, spend: spend.id, agent: agentId, run, reserved, cost },
      subject,
      detail: { purpose, reason: `Basis: ${BASES[ended.basis]}.` },
    }),
    ...warningsFor(spend, units, tallies, limits),
  ]);
}

/** Settling again at the same amount changes nothing, so a retry is safe. */
export const settleSpend = defineVerb({
  name: "settle a reservation",
  input: settlement.extend({ id }),
  who: ["agent"],
  facts: readHeld,
  decide(held, { amount }, now, agent) {
    if (held?.spend.agentId !== agent.id) return decline("not_found", NO_SUCH_RESERVATION);
    const { spend } = held;
    if (spend.provider !== null) return decline("wrong_state", "The gateway settles its own calls.");
    if (spend.lapsesAt && spend.lapsesAt <= now) {
      const { effects } = settle(held, { basis: "lapsed" });
      return decline("wrong_state", `This lapsed, and was charged at ${dollars(spend.reserved)}.`, effects);
    }
    if (spend.cost !== null) {
      if (toUnits(spend.cost) === toUnits(amount)) return accept(spend);
      return decline("wrong_state", `This was already settled at ${dollars(spend.cost)}.`);
    }
    if (toUnits(amount) > toUnits(spend.reserved))
      return decline(
        "invalid",
        `amount: Only ${dollars(spend.reserved)} was reserved. Reserve the rest apart.`,
      );
    return settle(held, { basis: "agent", cost: amount });
  },
});

/** A cost above the reservation is recorded as it is, and the owner is told. */
export const settleCall = defineVerb({
  name: "settle a model call",
  input: ending.extend({ id }),
  who: ["system"],
  facts: readHeld,
  decide: (held, { id: _id, ...ended }) =>
    held?.spend.lapsesAt ? settle(held, ended) : decline("wrong_state", "This call is not open."),
});

export const renewCall = defineVerb({
  name: "keep a model call's reservation",
  input: named,
  who: ["system"],
  facts: (read, given) => read.one("Spend", given),
  decide: (spend, _input, now) =>
    accept(null, spend?.lapsesAt ? [update("Spend", spend, { lapsesAt: after(now, CALL_LEASE) })] : []),
});

export const lapseSpend = defineVerb({
  name: "settle a lapsed reservation",
  input: named,
  who: ["system"],
  facts: readHeld,
  decide: (held, _input, now): Decision<Spend | null> =>
    held?.spend.lapsesAt && held.spend.lapsesAt <= now ? settle(held, { basis: "lapsed" }) : accept(null),
});

export async function settleLapsed(app: Installation): Promise<void> {
  const due = await app.db.spend.findMany({
    where: { lapsesAt: { lte: app.clock.now() } },
    select: { id: true },
    orderBy: { lapsesAt: "asc" },
    take: MOST_A_SWEEP,
  });
  await Promise.all(due.map((spend) => perform(app, lapseSpend, SYSTEM, spend)));
}
