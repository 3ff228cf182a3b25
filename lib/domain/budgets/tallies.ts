import { fromUnits, toUnits } from "@/lib/contract/money";
import { COMPANY_ID } from "../directory/company";
import { type Effect, insert, update } from "../record/effects";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";
import { runKey } from "../runs/run";
import type { Limits } from "./limits";
import { monthOf } from "./periods";

export type Tally = Row<"SpendTotal">;
type Subject = Pick<Tally, "id" | "kind" | "agentId" | "name" | "period">;
type Counted = { tally: Tally; stored: boolean };

/** Every total that one spend counts towards. An agent's calls that name no run share one `run`. */
export type Tallies = Record<
  "companyDay" | "companyMonth" | "agentDay" | "agentMonth" | "model" | "run",
  Counted
>;

/** `holder` is an agent's id, or the company's. */
export function tallyId(holder: string, period: string): string {
  return `${holder} ${period}`;
}

export async function readTallies(
  read: Read,
  spend: Pick<Row<"Spend">, "agentId" | "runId" | "provider" | "purpose" | "day">,
): Promise<Tallies> {
  const { agentId, runId, day } = spend;
  const month = monthOf(day);
  const model = spend.provider === null ? null : `${spend.provider}/${spend.purpose}`;

  async function find(subject: Subject): Promise<Counted> {
    const found = await read.one("SpendTotal", { id: subject.id });
    const empty = { ...subject, spent: "0", held: "0", calls: 0, open: 0, since: read.now };
    return { tally: found ?? empty, stored: found !== undefined };
  }
  const ofCompany = (period: string): Promise<Counted> =>
    find({ id: tallyId(COMPANY_ID, period), kind: "company", agentId: null, name: null, period });
  const ofAgent = (period: string): Promise<Counted> =>
    find({ id: tallyId(agentId, period), kind: "agent", agentId, name: null, period });

  const [companyDay, companyMonth, agentDay, agentMonth, byModel, run] = await Promise.all([
    ofCompany(day),
    ofCompany(month),
    ofAgent(day),
    ofAgent(month),
    find({ id: `model ${month} ${model ?? ""}`, kind: "model", agentId: null, name: model, period: month }),
    find({ id: runKey(agentId, runId ?? ""), kind: "run", agentId, name: runId, period: null }),
  ]);
  return { companyDay, companyMonth, agentDay, agentMonth, model: byModel, run };
}

type Movement = { spent: bigint; held: bigint; calls: number; open: number };

export function moveTallies(tallies: Tallies, by: Movement): Effect[] {
  return Object.values(tallies).map(({ tally, stored }) => {
    const moved = {
      spent: fromUnits(toUnits(tally.spent) + by.spent),
      held: fromUnits(toUnits(tally.held) + by.held),
      calls: tally.calls + by.calls,
      open: tally.open + by.open,
    };
    return stored ? update("SpendTotal", tally, moved) : insert("SpendTotal", { ...tally, ...moved });
  });
}

export type Cap = { span: "daily" | "monthly"; limit: string; tally: Tally };

/** The budgets that renew, longest first, so that a refusal names the one that lasts. */
export function capsOn(tallies: Tallies, { company, agent }: Limits): Cap[] {
  const caps = [
    { span: "monthly", limit: company.monthly, tally: tallies.companyMonth.tally },
    { span: "monthly", limit: agent.monthly, tally: tallies.agentMonth.tally },
    { span: "daily", limit: company.daily, tally: tallies.companyDay.tally },
    { span: "daily", limit: agent.daily, tally: tallies.agentDay.tally },
  ] as const;
  return caps.flatMap(({ limit, ...cap }) => (limit === null ? [] : [{ ...cap, limit }]));
}
