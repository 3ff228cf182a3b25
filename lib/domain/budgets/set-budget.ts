import { type BudgetLimits, budgetChange, DEFAULT_LIMITS, type OwnLimits } from "@/lib/contract/budget";
import { toUnits } from "@/lib/contract/money";
import { declineUnlessRecent } from "../directory/caller";
import { COMPANY_ID } from "../directory/company";
import { accept, decline } from "../record/decision";
import { type Effect, entry, insert, update } from "../record/effects";
import { defineVerb } from "../record/verb";
import { fillLimits, NO_LIMITS, readCompanyLimits } from "./limits";

const NAMES = ["daily", "monthly", "perRun", "callsPerRun", "callsAtOnce"] as const;

/** At set-up. Defaults need no row. */
export function addCompanyBudget(limits: BudgetLimits): Effect[] {
  if (NAMES.every((name) => limits[name] === DEFAULT_LIMITS[name])) return [];
  const detail = { name: "the company", before: DEFAULT_LIMITS, after: limits };
  const facts = { loosened: isRaised(DEFAULT_LIMITS, limits, DEFAULT_LIMITS) };
  return [insert("Budget", { id: COMPANY_ID, ...limits }), entry("budget.changed", { facts, detail })];
}

/** Lowering is never held up, so that the owner can stop spending at once. */
export const setBudget = defineVerb({
  name: "change a budget",
  input: budgetChange,
  who: ["owner"],

  facts: async (read, { agentId }) => ({
    row: await read.one("Budget", { id: agentId ?? COMPANY_ID }),
    agent: agentId ? await read.one("Agent", { id: agentId }) : undefined,
    company: await readCompanyLimits(read),
  }),

  decide({ row, agent, company }, { agentId, ...given }, now, owner) {
    if (agentId && !agent) return decline("not_found", "There is no such agent.");
    const { id: _, ...own } = row ?? { id: "", ...NO_LIMITS };
    const before = agent ? own : company;
    const after = agent ? given : fillLimits(given, DEFAULT_LIMITS);
    if (NAMES.every((name) => before[name] === after[name])) return accept(null);
    const raised = isRaised(before, after, company);
    const tooLongAgo = raised && declineUnlessRecent(owner, now);
    if (tooLongAgo) return tooLongAgo;
    return accept(null, [
      row ? update("Budget", row, after) : insert("Budget", { id: agentId ?? COMPANY_ID, ...after }),
      entry("budget.changed", {
        facts: { agent: agentId, loosened: raised },
        detail: { name: agent?.name ?? "the company", before, after },
      }),
    ]);
  },
});

function isRaised(before: OwnLimits, after: OwnLimits, shared: BudgetLimits): boolean {
  const [was, is] = [fillLimits(before, shared), fillLimits(after, shared)];
  return NAMES.some((name) => toUnits(String(is[name])) > toUnits(String(was[name])));
}
