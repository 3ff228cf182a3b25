import { dollars } from "@/lib/contract/budget";
import { after, SECOND } from "@/lib/contract/duration";
import { fromUnits, toUnits } from "@/lib/contract/money";
import { type Failure, failure } from "@/lib/contract/outcome";
import { fillLimits, type Limits } from "./limits";
import { renewal } from "./periods";
import { capsOn, type Tallies, type Tally } from "./tallies";

export type Standing = { tallies: Tallies; limits: Limits; day: string; timeZone: string };

/** Why `amount` cannot be reserved, if it cannot. What is reserved already counts as spent. */
export function checkLimits(amount: string, standing: Standing, now: Date): Failure | undefined {
  const { tallies, limits, day, timeZone } = standing;
  for (const { span, limit, tally } of capsOn(tallies, limits)) {
    const whose = tally.kind === "company" ? "the company's" : "this agent's";
    const over = checkRoom(amount, limit, tally, `${whose} ${span} budget`);
    if (!over) continue;
    const waitingHelps = toUnits(amount) <= toUnits(limit);
    return waitingHelps ? { ...over, retryAt: renewal(span, day, timeZone).toISOString() } : over;
  }

  const { perRun, callsPerRun, callsAtOnce } = fillLimits(limits.agent, limits.company);
  const run = tallies.run.tally;
  if (run.name !== null) {
    if (run.calls >= callsPerRun)
      return failure("over_budget", `This run has reached its limit of ${callsPerRun} calls.`);
    const over = checkRoom(amount, perRun, run, "this run's budget");
    if (over) return over;
  }
  if (run.open < callsAtOnce) return undefined;
  const retryAt = after(now, SECOND).toISOString();
  return { ...failure("rate_limited", `The limit is ${callsAtOnce} calls at once.`), retryAt };
}

function checkRoom(amount: string, limit: string, tally: Tally, budget: string): Failure | undefined {
  const room = toUnits(limit) - toUnits(tally.spent) - toUnits(tally.held);
  if (toUnits(amount) <= room) return undefined;
  const left = dollars(fromUnits(room > 0n ? room : 0n));
  const held = tally.open > 0 ? `, with ${dollars(tally.held)} reserved for calls under way` : "";
  return failure(
    "over_budget",
    `This could cost ${dollars(amount)}, and ${budget} of ${dollars(limit)} has ${left} left${held}.`,
  );
}
