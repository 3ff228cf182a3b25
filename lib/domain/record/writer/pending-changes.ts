import { type AnyRow, type Change, patched } from "../effects";
import type { Table } from "../rows";

/** A row as it was and as it will be; null where it does not exist. */
export type RowChange = { before: AnyRow | null; after: AnyRow | null };

/** Every table is keyed by `id`, except the Record's details. */
export function keyColumns(table: Table): readonly string[] {
  return table === "Detail" ? ["entryId", "position"] : ["id"];
}

export function rowKey(table: Table, row: AnyRow): unknown {
  return table === "Detail" ? `${String(row.entryId)}.${String(row.position)}` : row.id;
}

/** A rough size in bytes, for bounding memory and commits. */
export function weigh(value: unknown): number {
  if (typeof value === "string" || value instanceof Uint8Array) return 16 + value.length;
  if (typeof value !== "object" || value === null) return 8;
  let weight = 32;
  for (const part of Array.isArray(value) ? value : Object.values(value)) weight += weigh(part);
  return weight;
}

function weighChange(before: AnyRow | null, after: AnyRow | null, patch: AnyRow | null): number {
  if (!patch) return weigh(after);
  let weight = 1;
  for (const column in patch) if (after![column] !== before![column]) weight += weigh(after![column]);
  return weight;
}

/** The net change to each row since the last commit: a row changed five times is written once. */
export class PendingChanges {
  readonly tables = new Map<Table, Map<unknown, RowChange>>();

  /** Returns this one step, from the row as the earlier pending changes left it. */
  add({ table, before, after: planned, patch }: Change): RowChange & { weight: number } {
    const rows = this.tables.get(table) ?? this.tables.set(table, new Map()).get(table)!;
    const key = rowKey(table, (before ?? planned)!);
    const earlier = rows.get(key);
    const current = earlier ? earlier.after : before;
    if ((current === null) !== (before === null)) {
      throw new Error(`A verb ${before ? "changed a removed" : "inserted an existing"} row of ${table}`);
    }
    const after = patch && current !== before ? patched(current!, patch) : planned;
    rows.set(key, { before: earlier ? earlier.before : before, after });
    return { before: current, after, weight: weighChange(current, after, patch) };
  }
}
