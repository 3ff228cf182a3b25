import { dollars, WARN_AT_PERCENT } from "@/lib/contract/budget";
import { fromUnits, toUnits } from "@/lib/contract/money";
import type { NewAlarm } from "../alarms/alarm-verbs";
import { clearAlarm } from "../alarms/raise-alarm";
import { localDate } from "../directory/availability";
import { readCompany } from "../directory/company";
import type { Installation } from "../installation";
import { type Effect, job } from "../record/effects";
import { existing } from "../record/read";
import { type Limits, readCompanyLimits } from "./limits";
import { monthOf } from "./periods";
import type { Spend } from "./spend";
import { capsOn, type Tallies } from "./tallies";

const WARNING = "budget warning ";

export function isNearlySpent(spent: bigint, limit: string): boolean {
  return spent > 0n && spent * 100n >= toUnits(limit) * BigInt(WARN_AT_PERCENT);
}

/** The alarms that settling `spend` at `cost` calls for. Directors see titles, so those hold no figures. */
export function warningsFor(spend: Spend, cost: bigint, tallies: Tallies, limits: Limits): Effect[] {
  const alarms = capsOn(tallies, limits).flatMap(({ span, limit, tally }): NewAlarm[] => {
    const before = toUnits(tally.spent);
    if (isNearlySpent(before, limit) || !isNearlySpent(before + cost, limit)) return [];
    const whose = tally.kind === "company" ? "The company" : "An agent";
    return [
      {
        name: WARNING + tally.id,
        title: `${whose} has spent ${WARN_AT_PERCENT}% of its ${span} budget.`,
        message: `The budget is ${dollars(limit)}, and a call that could pass it is refused.`,
      },
    ];
  });
  if (cost > toUnits(spend.reserved)) {
    alarms.push({
      name: `overrun at ${spend.provider}`,
      title: "A model call cost more than was reserved for it.",
      message: `${spend.purpose} at ${spend.provider} cost ${dollars(fromUnits(cost))}, against ${dollars(spend.reserved)}. Either it ran tools of its own, or the provider did not keep to the call's limit. Such calls can pass a budget.`,
    });
  }
  return alarms.map((alarm) => job("budget_alarm", { ...alarm, href: "/budgets", dismissible: true }));
}

/** Takes down each warning whose day or month is over, or whose budget has been raised. */
export async function clearPastWarnings(app: Installation): Promise<void> {
  const read = app.read();
  for (const alarm of await app.db.alarm.findMany({ where: { id: { startsWith: WARNING } } })) {
    const { agentId, period, spent } = await existing(read, "SpendTotal", alarm.id.slice(WARNING.length));
    const limits = agentId ? await read.one("Budget", { id: agentId }) : await readCompanyLimits(read);
    const today = localDate((await readCompany(read)).timeZone, read.now);
    const limit = period === today ? limits?.daily : period === monthOf(today) ? limits?.monthly : null;
    if (!limit || !isNearlySpent(toUnits(spent), limit)) await clearAlarm(app, alarm.id);
  }
}
