import type { Installation } from "../installation";
import { typed } from "../record/rows";
import { runKey } from "../runs/run";
import type { Total } from "./read-spending";
import type { Spend } from "./spend";

const PAGE = 50;

export type RunSpending = { total: Total; calls: Spend[]; more: boolean };

/** Nothing for a run that has reserved nothing. */
export async function readRunSpending(
  app: Installation,
  { agentId, runId, page }: { agentId: string; runId: string; page: number },
): Promise<RunSpending | undefined> {
  const total = await app.read().one("SpendTotal", { id: runKey(agentId, runId) });
  if (!total) return undefined;
  const rows = await app.db.spend.findMany({
    where: { agentId, runId },
    orderBy: { id: "asc" },
    skip: page * PAGE,
    take: PAGE,
  });
  return { total, calls: rows.map((row) => typed("Spend", row)), more: total.calls > (page + 1) * PAGE };
}
