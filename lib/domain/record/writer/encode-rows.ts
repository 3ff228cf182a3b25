// How whole rows travel to PostgreSQL: as JSON, with their bytes beside it in binary, since hex in JSON would
// double their size and be scanned three times. No column of bytes may be null.
import type { AnyRow } from "../effects";
import type { Table } from "../rows";
import type { RowChange } from "./pending-changes";

function byteColumns(row: AnyRow): string[] {
  return Object.keys(row)
    .filter((column) => row[column] instanceof Uint8Array)
    .sort();
}

/** The parameters that `rowsSql` reads. */
export function encodeRows(rows: readonly AnyRow[]): unknown[] {
  const columns = byteColumns(rows[0]!);
  if (columns.length === 0) return [JSON.stringify(rows)];
  const parts: Uint8Array[] = [];
  let start = 1;
  const places: Record<string, number>[] = [];
  const plain = rows.map((row) => {
    const rest: Record<string, unknown> = { ...row };
    const place: Record<string, number> = {};
    for (const [i, column] of columns.entries()) {
      const bytes = row[column] as Uint8Array;
      parts.push(bytes);
      rest[column] = undefined;
      place[`from${i}`] = start;
      place[`for${i}`] = bytes.length;
      start += bytes.length;
    }
    places.push(place);
    return rest;
  });
  return [JSON.stringify(plain), JSON.stringify(places), Buffer.concat(parts)];
}

/** A query for rows like `sample`, with its columns in its order. `next` names the next parameter. */
export function rowsSql(table: Table, sample: AnyRow, next: () => string): string {
  const columns = byteColumns(sample);
  const sources = [`json_populate_recordset(NULL::"${table}", ${next()})`];
  let all = "";
  if (columns.length > 0) {
    sources.push(
      `json_to_recordset(${next()}) AS (${columns.map((_, i) => `from${i} int, for${i} int`).join()})`,
    );
    all = `${next()}::bytea`;
  }
  const values = Object.keys(sample).map((column) => {
    const i = columns.indexOf(column);
    return i < 0 ? `r."${column}"` : `substring(${all} FROM r.from${i} FOR r.for${i}) AS "${column}"`;
  });
  return `SELECT ${values.join()} FROM ROWS FROM (${sources.join()}) r`;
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
