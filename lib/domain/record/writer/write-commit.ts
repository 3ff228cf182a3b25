// The one statement that makes a commit: head, rows, entries, jobs and notification, all or nothing.
import type { Pool, PoolClient } from "pg";
import type { AnyRow, Job } from "../effects";
import { FEED_CHANNEL } from "../feed";
import type { Row, Table } from "../rows";
import { encodeRows, rowsSql } from "./encode-rows";
import { keyColumns, type PendingChanges } from "./pending-changes";
import { prepared } from "./select-rows";

export type Commit = {
  /** The commit happens only if the head still has this stamp. */
  stamp: string;
  head: Omit<Row<"Head">, "id" | "frontier"> & { frontier: Uint8Array };
  changes: PendingChanges;
  entries: AnyRow[];
  details: AnyRow[];
  jobs: Job[];
  notification: string;
};

type Operation = "delete" | "update" | "insert";
type Step = { operation: Operation; table: Table; rows: AnyRow[] };

/** Returns false, having written nothing, if another process has committed since `stamp` was read. */
export async function writeCommit(connection: Pool | PoolClient, commit: Commit): Promise<boolean> {
  const { stamp, head, jobs, notification } = commit;
  const steps = stepsOf(commit);
  const values: unknown[] = [stamp, head.stamp, head.size, head.frontier, head.checkpoint, notification];
  for (const { operation, table, rows } of steps) {
    values.push(...encodeRows(rows));
    if (operation !== "insert") values.push(rows.map((row) => row[keyColumns(table)[0]!]));
  }
  if (jobs.length > 0) values.push(JSON.stringify(jobs));
  const { rowCount } = await connection.query(statementFor(steps, jobs.length > 0), values);
  return rowCount === 1;
}

/** Deletes come before updates and inserts, so that a unique value can move from one row to another. */
function stepsOf({ changes, entries, details }: Commit): Step[] {
  const steps: Step[] = [];
  for (const table of [...changes.tables.keys()].sort()) {
    const rows: Record<Operation, AnyRow[]> = { delete: [], update: [], insert: [] };
    for (const { before, after } of changes.tables.get(table)!.values()) {
      if (after) rows[before ? "update" : "insert"].push(after);
      else if (before) rows.delete.push(Object.fromEntries(keyColumns(table).map((c) => [c, before[c]])));
    }
    for (const operation of ["delete", "update", "insert"] as const) {
      steps.push({ operation, table, rows: rows[operation] });
    }
  }
  steps.push({ operation: "insert", table: "Entry", rows: entries });
  steps.push({ operation: "insert", table: "Detail", rows: details });
  return steps.filter(({ rows }) => rows.length > 0);
}

const statements = new Map<string, { name: string; text: string }>();

function statementFor(steps: Step[], withJobs: boolean): { name: string; text: string } {
  const shape = steps.map(({ operation, table }) => operation + table).join() + withJobs;
  const statement = statements.get(shape) ?? prepared(compose(steps, withJobs));
  statements.set(shape, statement);
  return statement;
}

function compose(steps: Step[], withJobs: boolean): string {
  let parameters = 6;
  const next = (): string => `$${(parameters += 1)}`;
  const parts = steps.map((step) => `${stepSql(step, next)} RETURNING 1`);
  if (withJobs) parts.push(jobsSql(next()));
  // A step runs when it is first read, so counting each in turn fixes their order.
  return `
    WITH head AS (
      UPDATE "Head" SET stamp = $2, size = $3, frontier = $4, checkpoint = $5
      WHERE id = 1 AND stamp = $1 RETURNING 1
    )${parts.map((part, i) => `, step${i} AS (${part})`).join("")}
    SELECT ${parts.map((_, i) => `(SELECT count(*) FROM step${i}), `).join("")}pg_notify('${FEED_CHANNEL}', $6)
    FROM head`;
}

const IF_HEAD_MOVED = "EXISTS (SELECT FROM head)";

function stepSql({ operation, table, rows }: Step, next: () => string): string {
  const given = `(${rowsSql(table, rows[0]!, next)}) n`;
  if (operation === "insert") {
    const names = Object.keys(rows[0]!)
      .map((column) => `"${column}"`)
      .join();
    return `INSERT INTO "${table}" (${names}) SELECT * FROM ${given} WHERE ${IF_HEAD_MOVED}`;
  }
  const keys = keyColumns(table);
  // The list of keys says nothing new, but keeps a plan made for a tiny table from scanning a large one.
  const matches = [
    ...keys.map((c) => `t."${c}" = n."${c}"`),
    `t."${keys[0]}" = ANY(${next()})`,
    IF_HEAD_MOVED,
  ];
  const where = `WHERE ${matches.join(" AND ")}`;
  if (operation === "delete") return `DELETE FROM "${table}" t USING ${given} ${where}`;
  const columns = Object.keys(rows[0]!).filter((column) => !keys.includes(column));
  return `UPDATE "${table}" t SET ${columns.map((c) => `"${c}" = n."${c}"`).join()} FROM ${given} ${where}`;
}

function jobsSql(parameter: string): string {
  return `
    SELECT graphile_worker.add_job(j.task, j.payload, run_at => j."runAt", job_key => j.key)
    FROM json_to_recordset(${parameter}) j(task text, payload json, "runAt" timestamptz, key text)
    WHERE ${IF_HEAD_MOVED}`;
}
