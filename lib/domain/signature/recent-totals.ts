import type { Pool } from "pg";
import { after } from "@/lib/contract/duration";
import { toUnits } from "@/lib/contract/money";
import { LOOK_BACK, WEEK } from "./recent-total";

/** `until` is when the first of its parts will be too old to count. */
export type Total = { amount: string; units: bigint; until: number };

// The payee's sum and the account's, less what they share. A draft's own amount counts whatever its state.
const TOTALS = `
  WITH asked AS (SELECT id, payee, account FROM "Draft" WHERE id = ANY ($1)),
  related AS (
    SELECT id, payee, account, currency, amount::numeric AS own, remaining, CASE WHEN remaining > 0 THEN amount::numeric ELSE 0 END AS part
    FROM "Draft", LATERAL (SELECT date_part('epoch', "movedAt" - CASE
      WHEN state IN ('waiting', 'cleared') THEN $2::timestamptz
      WHEN state IN ('sending', 'done', 'unknown') THEN $3::timestamptz END) AS remaining) counted
    WHERE amount IS NOT NULL AND (id = ANY ($1) OR "movedAt" > $2 AND remaining > 0 AND (
      payee = ANY (ARRAY(SELECT DISTINCT payee FROM asked)) OR account = ANY (ARRAY(SELECT DISTINCT account FROM asked))))
  ), totals AS (
    SELECT id, own - part
      + CASE WHEN payee IS NULL THEN part ELSE sum(part) OVER payee END
      + CASE WHEN account IS NULL THEN 0 ELSE sum(part) OVER account
        - CASE WHEN payee IS NULL THEN part ELSE sum(part) OVER (PARTITION BY currency, payee, account) END END AS amount,
      least(min(remaining) FILTER (WHERE remaining > 0) OVER payee, min(remaining) FILTER (WHERE remaining > 0) OVER account) AS seconds
    FROM related WINDOW payee AS (PARTITION BY currency, payee), account AS (PARTITION BY currency, account)
  )
  SELECT id, amount::text, seconds FROM totals JOIN asked USING (id)`;

/** `recentTotal` for many drafts at once, in time that grows only with the number of related drafts. */
export async function recentTotals(pool: Pool, ids: string[], now: Date): Promise<Map<string, Total>> {
  if (ids.length === 0) return new Map();
  const values = [ids, after(now, -LOOK_BACK), after(now, -WEEK)];
  const { rows } = await pool.query<{ id: string; amount: string; seconds: number | null }>(TOTALS, values);
  return new Map(
    rows.map(({ id, amount, seconds }) => [
      id,
      { amount, units: toUnits(amount), until: now.getTime() + Math.round((seconds ?? 0) * 1000) },
    ]),
  );
}
