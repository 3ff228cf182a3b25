import type { AnyRow } from "../effects";
import type { Table } from "../rows";
import type { PendingChanges, RowChange } from "./pending-changes";

type Operation = "delete" | "update" | "insert";

/** What a commit does to one table in one way. It has at least one change. */
export type Step = { operation: Operation; table: Table; changes: RowChange[] };

/** A step as SQL. Steps with the same `shape` have the same text. */
export type Encoded = {
  shape: string;
  values: unknown[];
  /** Ends in a condition, to which more can be added. `next` names the parameter for the next of `values`. */
  sql(next: () => string): string;
};

export type Written = { changes: PendingChanges; entries: AnyRow[]; details: AnyRow[] };

/** Deletes come before updates and inserts, so that a unique value can move from one row to another. */
export function stepsOf({ changes, entries, details }: Written): Step[] {
  const steps: Step[] = [];
  for (const table of [...changes.tables.keys()].sort()) {
    const of: Record<Operation, RowChange[]> = { delete: [], update: [], insert: [] };
    for (const change of changes.tables.get(table)!.values()) {
      if (change.after) of[change.before ? "update" : "insert"].push(change);
      else if (change.before) of.delete.push(change);
    }
    for (const operation of ["delete", "update", "insert"] as const) {
      steps.push({ operation, table, changes: of[operation] });
    }
  }
  const added = (after: AnyRow): RowChange => ({ before: null, after });
  steps.push({ operation: "insert", table: "Entry", changes: entries.map(added) });
  steps.push({ operation: "insert", table: "Detail", changes: details.map(added) });
  return steps.filter((step) => step.changes.length > 0);
}

/** Every column of a new row, and of an old one those that differ. */
export function changedColumns({ before, after }: RowChange): string[] {
  const columns = Object.keys(after!);
  return before ? columns.filter((column) => after![column] !== before[column]) : columns;
}

export function columnList(columns: readonly string[]): string {
  return columns.map((column) => `"${column}"`).join();
}
