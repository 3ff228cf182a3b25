import { dequal } from "dequal";
import type { AnyRow, Change } from "../effects";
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
  for (const key in value) weight += weigh((value as AnyRow)[key]);
  return weight;
}

/** The net change to each row since the last commit: a row changed five times is written once. */
export class PendingChanges {
  readonly tables = new Map<Table, Map<unknown, RowChange>>();

  /** Returns this one step, from the row as the earlier pending changes left it. */
  add({ table, before, patch }: Change): RowChange & { weight: number } {
    const rows = this.tables.get(table) ?? new Map<unknown, RowChange>();
    this.tables.set(table, rows);
    const key = rowKey(table, (before ?? patch)!);
    const earlier = rows.get(key);
    const current = earlier ? earlier.after : before;
    if ((current === null) !== (before === null)) {
      throw new Error(`A verb ${before ? "changed a removed" : "inserted an existing"} row of ${table}`);
    }
    const step = current && patch ? patched(current, patch) : { after: patch, weight: weigh(patch) };
    rows.set(key, { before: earlier ? earlier.before : before, after: step.after });
    return { before: current, after: step.after, weight: step.weight };
  }
}

/** A column that is set to what it already holds keeps the very same value, by which the commit knows to leave it out. */
function patched(row: AnyRow, patch: AnyRow): { after: AnyRow; weight: number } {
  const after: Record<string, unknown> = { ...row };
  let weight = 1;
  for (const column in patch) {
    const value = patch[column];
    if (dequal(row[column], value)) continue;
    after[column] = value;
    weight += weigh(value);
  }
  return { after, weight };
}
