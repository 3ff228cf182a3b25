import type { Pool } from "pg";
import { recentTotals } from "../../signature/recent-totals";
import { groupByNeed } from "./group-alike";
import type { Listed } from "./read-listed";

/**
 * Gives a total to each draft with an amount that has none, or whose total has aged or is `inDoubt`.
 * Returns the time until which they all hold, if nothing changes.
 */
export async function addTotals(
  pool: Pool,
  drafts: readonly Listed[],
  now: Date,
  inDoubt: (draft: Listed) => boolean = () => false,
): Promise<number> {
  const time = now.getTime();
  const stale: Listed[] = [];
  let until = Infinity;
  for (const [need, group] of groupByNeed(drafts)) {
    for (const draft of need.currency ? group : []) {
      if (!draft.total || draft.total.until <= time || inDoubt(draft)) stale.push(draft);
      else until = Math.min(until, draft.total.until);
    }
  }
  const ids = stale.map(({ id }) => id);
  const totals = await recentTotals(pool, ids, now);
  for (const draft of stale) {
    draft.total = totals.get(draft.id);
    until = Math.min(until, draft.total?.until ?? time);
  }
  return until;
}
