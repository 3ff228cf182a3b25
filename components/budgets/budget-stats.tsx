import type { ReactNode } from "react";
import { Meter, Stat, Stats } from "@/components/ui/stat";
import { dollars, WARN_AT_PERCENT } from "@/lib/contract/budget";
import { toUnits } from "@/lib/contract/money";
import { isNearlySpent } from "@/lib/domain/budgets/budget-alarms";
import type { Spending, Total } from "@/lib/domain/budgets/read-spending";
import { describeLimits, inCents } from "./wording";

export function BudgetStats({ spending: { company, today, thisMonth } }: { spending: Spending }): ReactNode {
  const { perRun, callsPerRun, callsAtOnce } = company;
  return (
    <Stats>
      <Used label="Today" total={today} limit={company.daily} />
      <Used label="This month" total={thisMonth} limit={company.monthly} />
      <Stat label="Limit on each run" value={dollars(perRun)}>
        {describeLimits({ callsPerRun, callsAtOnce })}
      </Stat>
    </Stats>
  );
}

function Used({ label, total, limit }: { label: string; total: Total; limit: string }): ReactNode {
  return (
    <Stat label={label} value={inCents(total.spent)}>
      <Meter
        label={`${label}: the share of the budget that is spent`}
        value={Number(total.spent)}
        max={Number(limit)}
      />
      <p>
        of {dollars(limit)}
        {total.held !== "0" && `, and ${inCents(total.held)} reserved`}
      </p>
      <NearlySpent total={total} limit={limit} />
    </Stat>
  );
}

export function NearlySpent({ total, limit }: { total: Total; limit: string | null }): ReactNode {
  if (limit === null || !isNearlySpent(toUnits(total.spent), limit)) return null;
  const all = toUnits(total.spent) >= toUnits(limit);
  return (
    <p className="font-medium text-warning">{all ? "All spent" : `${WARN_AT_PERCENT}% or more spent`}</p>
  );
}
