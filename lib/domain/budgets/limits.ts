import { type BudgetLimits, DEFAULT_LIMITS, type OwnLimits } from "@/lib/contract/budget";
import { COMPANY_ID } from "../directory/company";
import type { Read } from "../record/read";

export const NO_LIMITS: OwnLimits = {
  daily: null,
  monthly: null,
  perRun: null,
  callsPerRun: null,
  callsAtOnce: null,
};

/** `own`, and `shared` wherever it has none. */
export function fillLimits(own: OwnLimits | undefined, shared: BudgetLimits): BudgetLimits {
  return {
    daily: own?.daily ?? shared.daily,
    monthly: own?.monthly ?? shared.monthly,
    perRun: own?.perRun ?? shared.perRun,
    callsPerRun: own?.callsPerRun ?? shared.callsPerRun,
    callsAtOnce: own?.callsAtOnce ?? shared.callsAtOnce,
  };
}

export async function readCompanyLimits(read: Read): Promise<BudgetLimits> {
  return fillLimits(await read.one("Budget", { id: COMPANY_ID }), DEFAULT_LIMITS);
}

/** The company's day and month always bind. An agent's bind as well, and its limits on runs bind instead. */
export type Limits = { company: BudgetLimits; agent: OwnLimits };

export async function readLimits(read: Read, agentId: string): Promise<Limits> {
  const [company, agent] = await Promise.all([readCompanyLimits(read), read.one("Budget", { id: agentId })]);
  return { company, agent: agent ?? NO_LIMITS };
}
