// How rows travel to PostgreSQL: as JSON, with their bytes beside it in binary, since hex in JSON would double their
// size and be scanned three times. No column of bytes may be null.
import type { AnyRow } from "../effects";
import type { Table } from "../rows";
import type { RowChange } from "./pending-changes";

const BYTEA = 17;

function byteColumns(row: AnyRow): string[] {
  return Object.keys(row)
    .filter((column) => row[column] instanceof Uint8Array)
    .sort();
}

/** PostgreSQL's binary form of `bytea[]`, which the driver would send as hex. */
function byteaArray(values: readonly Uint8Array[]): Buffer {
  const [dimensions, hasNulls, firstIndex] = [1, 0, 1];
  const header = [dimensions, hasNulls, BYTEA, values.length, firstIndex];
  const array = Buffer.allocUnsafe(values.reduce((size, { length }) => size + 4 + length, 4 * header.length));
  let at = header.reduce((offset, field) => array.writeInt32BE(field, offset), 0);
  for (const value of values) {
    array.set(value, array.writeInt32BE(value.length, at));
    at += 4 + value.length;
  }
  return array;
}

/** The parameters that `rowsSql` reads. */
export function encodeRows(rows: readonly AnyRow[]): unknown[] {
  const columns = byteColumns(rows[0]!);
  if (columns.length === 0) return [JSON.stringify(rows)];
  const plain = rows.map((row) => {
    const rest: Record<string, unknown> = { ...row };
    for (const column of columns) rest[column] = undefined;
    return rest;
  });
  const arrays = columns.map((column) => byteaArray(rows.map((row) => row[column] as Uint8Array)));
  return [JSON.stringify(plain), ...arrays];
}

/** A query for rows like `sample`, with its columns in its order. `next` names the next parameter. */
export function rowsSql(table: Table, sample: AnyRow, next: () => string): string {
  const columns = byteColumns(sample);
  // These advance in step. A subscript would walk its array from the start for every row.
  const sources = [
    `json_populate_recordset(NULL::"${table}", ${next()}) plain`,
    ...columns.map((column) => `unnest(${next()}::bytea[]) "${column}"`),
  ];
  const values = Object.keys(sample).map((name) =>
    columns.includes(name) ? `"${name}"` : `(plain)."${name}"`,
  );
  return `SELECT ${values.join()} FROM (SELECT ${sources.join()}) r`;
}

/** By each row's id, only the columns that changed. Bytes seldom do, so they go as hex. */
export function encodePatches(changes: readonly RowChange[]): string {
  const patches = changes.map(({ before, after }) => {
    const patch: Record<string, unknown> = {};
    for (const column in after) {
      const value = after[column];
      if (value === before![column]) continue;
      patch[column] =
        value instanceof Uint8Array ? `\\x${Buffer.from(value).toString("hex")}` : (value ?? null);
    }
    return `${JSON.stringify(String(before!.id))}:${JSON.stringify(patch)}`;
  });
  return `{${patches.join()}}`;
}
