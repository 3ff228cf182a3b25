import type { Pool } from "pg";
import { prepared } from "@/lib/platform/database/prepared";
import type { AnyRow } from "../effects";
import type { Table } from "../rows";

/** A question that can be asked for many keys at once. Its names come from code, never from input. */
export type Shape = {
  table: Table;
  columns: readonly string[];
  counted: boolean;
  /** A time column that must be later than a bound given with each key: `window` milliseconds ago. */
  bounded: string | undefined;
  window: number;
};

export type Answer = { rows: AnyRow[]; count: number };

/** Returns the function that answers `shape` for many keys in one query, in the keys' order. */
export function selectRows(pool: Pool, shape: Shape): (keys: readonly AnyRow[]) => Promise<Answer[]> {
  const { table, columns, counted, bounded } = shape;
  const tests = columns.map((column) => `t."${column}" = k."${column}"`);
  if (bounded) tests.push(`t."${bounded}" > k."${bounded}"`);
  // OFFSET 0 keeps this one index probe per key, whatever the table's size was when it was planned.
  const statement = prepared(`
    SELECT k.ordinality::int AS "keyNumber", found.*
    FROM json_populate_recordset(NULL::"${table}", $1) WITH ORDINALITY k,
    LATERAL (
      SELECT ${counted ? "count(*)::int AS count" : "*"} FROM "${table}" t
      WHERE ${tests.join(" AND ") || "true"} OFFSET 0
    ) found`);

  return async (keys) => {
    const found = await pool.query<{ keyNumber: number; count: number }>(statement, [JSON.stringify(keys)]);
    const answers = keys.map((): Answer => ({ rows: [], count: 0 }));
    for (const { keyNumber, ...row } of found.rows) {
      const answer = answers[keyNumber - 1]!;
      if (counted) answer.count = row.count;
      else answer.rows.push(row);
    }
    return answers;
  };
}
