// One row travels as plain parameters, which makes a lone request about a tenth quicker than JSON would.
import type { PoolClient } from "pg";
import { changedColumns, type Encoded, columnList, type Step } from "./steps";

/** By table, the columns that hold JSON. A value cannot say: a list may be JSON or an SQL array. */
type JsonColumns = Readonly<Record<string, readonly string[]>>;

export async function readJsonColumns(client: PoolClient): Promise<JsonColumns> {
  const { rows } = await client.query<{ table: string; columns: string[] }>(
    `SELECT relname AS table, array_agg(attname::text) AS columns FROM pg_attribute JOIN pg_class c ON c.oid = attrelid
     WHERE atttypid IN ('json'::regtype, 'jsonb'::regtype) AND pg_table_is_visible(c.oid) GROUP BY relname`,
  );
  return Object.fromEntries(rows.map(({ table, columns }) => [table, columns]));
}

/** None for a step that does anything but insert or alter one row. */
export function encodeOneRow({ operation, table, changes }: Step, json: JsonColumns): Encoded | undefined {
  const change = changes[0]!;
  const { after } = change;
  if (!after || changes.length > 1) return undefined;
  const columns = changedColumns(change);
  if (columns.length === 0) return undefined;
  const shape = `${operation}${table}(${columns.join()})`;
  const values = columns.map((column) => {
    const value = after[column];
    if (value instanceof Date) return value.toISOString();
    return value != null && json[table]?.includes(column) ? JSON.stringify(value) : value;
  });
  if (operation === "insert") {
    return {
      shape,
      values,
      sql: (next) =>
        `INSERT INTO "${table}" (${columnList(columns)}) SELECT ${columns.map(next).join()} WHERE true`,
    };
  }
  return {
    shape,
    values: [...values, after.id],
    sql: (next) =>
      `UPDATE "${table}" SET (${columnList(columns)}) = ROW(${columns.map(next).join()}) WHERE id = ${next()}`,
  };
}
