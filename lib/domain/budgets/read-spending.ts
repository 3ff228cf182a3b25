import { Temporal } from "temporal-polyfill";
import type { BudgetLimits, OwnLimits } from "@/lib/contract/budget";
import { toUnits } from "@/lib/contract/money";
import type { Db } from "@/lib/platform/database/open-database";
import { localDate } from "../directory/availability";
import { COMPANY_ID, readCompany } from "../directory/company";
import type { Installation } from "../installation";
import { NO_LIMITS, readCompanyLimits } from "./limits";
import { monthOf } from "./periods";
import { type Tally, tallyId } from "./tallies";

const RUNS_A_PAGE = 20;

export type Total = Pick<Tally, "spent" | "held" | "calls">;
const NOTHING: Total = { spent: "0", held: "0", calls: 0 };

export type AgentBudget = { id: string; name: string; retired: boolean; own: OwnLimits };
export type Budgets = { company: BudgetLimits; agents: AgentBudget[] };

export async function readBudgets(app: Installation): Promise<Budgets> {
  const [company, agents, rows] = await Promise.all([
    readCompanyLimits(app.read()),
    app.db.agent.findMany({ select: { id: true, name: true, retired: true }, orderBy: { name: "asc" } }),
    app.db.budget.findMany(),
  ]);
  const own = new Map(rows.map(({ id, ...limits }) => [id, limits]));
  return { company, agents: agents.map((agent) => ({ ...agent, own: own.get(agent.id) ?? NO_LIMITS })) };
}

export type Spending = {
  company: BudgetLimits;
  today: Total;
  thisMonth: Total;
  /** The month that the days, agents and models are for, and those beside it that can be shown. */
  month: string;
  earlier: string | undefined;
  later: string | undefined;
  days: (Total & { day: string })[];
  agents: (AgentBudget & { today: Total; month: Total })[];
  /** Dearest first. The one with no name is other spending. */
  models: (Total & { name: string | null })[];
  runs: (Total & { id: string; agentId: string; agent: string; name: string; since: Date })[];
  nextCursor: string | undefined;
};

/** Read from running totals, so it takes no longer as calls pile up. */
export async function readSpending(
  app: Installation,
  asked: { month?: string; cursor?: string },
): Promise<Spending> {
  const { db } = app;
  const { timeZone, createdAt } = await readCompany(app.read());
  const today = localDate(timeZone, app.clock.now());
  const [first, last] = [monthOf(localDate(timeZone, createdAt)), monthOf(today)];
  const month = asked.month && asked.month >= first && asked.month <= last ? asked.month : last;
  const shown = Temporal.PlainYearMonth.from(month);
  const days = Array.from({ length: shown.daysInMonth }, (_, i) =>
    shown.toPlainDate({ day: i + 1 }).toString(),
  );

  const [budgets, tallies, runs] = await Promise.all([
    readBudgets(app),
    db.spendTotal.findMany({
      where: {
        OR: [
          { kind: "company", period: { in: [today, last, ...days] } },
          { kind: "agent", period: { in: [today, month] } },
          { kind: "model", period: month },
        ],
      },
    }),
    readRuns(db, asked.cursor),
  ]);
  const byId = new Map(tallies.map((tally) => [tally.id, totalOf(tally)]));
  const total = (holder: string, period: string): Total => byId.get(tallyId(holder, period)) ?? NOTHING;
  const names = new Map(budgets.agents.map(({ id, name }) => [id, name]));

  return {
    company: budgets.company,
    today: total(COMPANY_ID, today),
    thisMonth: total(COMPANY_ID, last),
    month,
    earlier: month > first ? shown.subtract({ months: 1 }).toString() : undefined,
    later: month < last ? shown.add({ months: 1 }).toString() : undefined,
    days: days.map((day) => ({ day, ...total(COMPANY_ID, day) })),
    agents: budgets.agents
      .map((agent) => ({ ...agent, today: total(agent.id, today), month: total(agent.id, month) }))
      .filter((agent) => !agent.retired || agent.month.calls > 0),
    models: tallies
      .filter(({ kind }) => kind === "model")
      .toSorted((a, b) => Number(toUnits(b.spent) - toUnits(a.spent)))
      .map((tally) => ({ name: tally.name, ...totalOf(tally) })),
    runs: runs.slice(0, RUNS_A_PAGE).map((run) => {
      const agentId = run.agentId!;
      return {
        id: run.id,
        agentId,
        agent: names.get(agentId)!,
        name: run.name!,
        since: run.since,
        ...totalOf(run),
      };
    }),
    nextCursor: runs.length > RUNS_A_PAGE ? runs[RUNS_A_PAGE - 1]!.id : undefined,
  };
}

function totalOf({ spent, held, calls }: Total): Total {
  return { spent, held, calls };
}

async function readRuns(db: Db, cursor: string | undefined): Promise<Omit<Tally, "kind">[]> {
  const from = cursor ? await db.spendTotal.findUnique({ where: { id: cursor } }) : null;
  return db.spendTotal.findMany({
    where: {
      kind: "run",
      name: { not: null },
      ...(from && { since: { lte: from.since }, NOT: { since: from.since, id: { gte: from.id } } }),
    },
    orderBy: [{ since: "desc" }, { id: "desc" }],
    take: RUNS_A_PAGE + 1,
  });
}
