// Any number of rows travel as JSON, with their bytes beside it in binary, since hex in JSON would double their size and
// be scanned three times. No column of bytes may be null.
import type { AnyRow } from "../effects";
import { keyColumns, type RowChange } from "./pending-changes";
import { changedColumns, type Encoded, columnList, type Step } from "./steps";

const BYTEA = 17;

export function encodeManyRows(step: Step): Encoded {
  return { shape: step.operation + step.table, ...ENCODERS[step.operation](step) };
}

const ENCODERS: Record<Step["operation"], (step: Step) => Omit<Encoded, "shape">> = {
  insert({ table, changes }) {
    const rows = changes.map(({ after }) => after!);
    const columns = Object.keys(rows[0]!);
    const binary = columns.filter((column) => rows[0]![column] instanceof Uint8Array).sort();
    const arrays = binary.map((column) => byteaArray(rows.map((row) => row[column] as Uint8Array)));
    return {
      values: [JSON.stringify(binary.length > 0 ? rows.map((row) => without(row, binary)) : rows), ...arrays],
      sql(next) {
        // These advance in step. A subscript would walk its array from the start for every row.
        const sources = [
          `json_populate_recordset(NULL::"${table}", ${next()}) plain`,
          ...binary.map((column) => `unnest(${next()}::bytea[]) "${column}"`),
        ];
        const picked = columns.map((column) => `${binary.includes(column) ? "" : "(plain)."}"${column}"`);
        return `INSERT INTO "${table}" (${columnList(columns)})
          SELECT ${picked.join()} FROM (SELECT ${sources.join()}) r WHERE true`;
      },
    };
  },

  update: ({ table, changes }) => ({
    values: [`{${changes.map(patchById).join()}}`, changes.map(({ before }) => before!.id)],
    sql(next) {
      const columns = columnList(Object.keys(changes[0]!.after!).filter((column) => column !== "id"));
      return `UPDATE "${table}" t
        SET (${columns}) = (SELECT ${columns} FROM jsonb_populate_record(t, ${next()}::jsonb -> t.id::text))
        WHERE t.id = ANY(${next()})`;
    },
  }),

  delete({ table, changes }) {
    const keys = keyColumns(table);
    const named = changes.map(({ before }) => Object.fromEntries(keys.map((key) => [key, before![key]])));
    return {
      values: [JSON.stringify(named), named.map((row) => row[keys[0]!])],
      // The list of keys says nothing new, but keeps a plan made for a tiny table from scanning a large one.
      sql: (next) => `DELETE FROM "${table}" t USING json_populate_recordset(NULL::"${table}", ${next()}) n
        WHERE ${keys.map((key) => `t."${key}" = n."${key}"`).join(" AND ")} AND t."${keys[0]}" = ANY(${next()})`,
    };
  },
};

function without(row: AnyRow, columns: readonly string[]): AnyRow {
  const rest: Record<string, unknown> = { ...row };
  for (const column of columns) rest[column] = undefined;
  return rest;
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

/** Bytes seldom change, so they go as hex. */
function patchById(change: RowChange): string {
  const patch: Record<string, unknown> = {};
  for (const column of changedColumns(change)) {
    const value = change.after![column];
    patch[column] =
      value instanceof Uint8Array ? `\\x${Buffer.from(value).toString("hex")}` : (value ?? null);
  }
  return `${JSON.stringify(String(change.before!.id))}:${JSON.stringify(patch)}`;
}
