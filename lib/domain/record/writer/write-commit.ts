// The one statement that makes a commit: head, rows, entries, jobs and notification, all or nothing.
import type { Pool, PoolClient } from "pg";
import { prepared, type Statement } from "@/lib/platform/database/prepared";
import type { AnyRow, Job } from "../effects";
import { notifySql } from "../feed";
import type { Row, Table } from "../rows";
import { encodePatches, encodeRows, rowsSql } from "./encode-rows";
import { keyColumns, type PendingChanges, type RowChange } from "./pending-changes";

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
type Step = { operation: Operation; table: Table; changes: RowChange[] };

/** Returns false, having written nothing, if another process has committed since `stamp` was read. */
export async function writeCommit(connection: Pool | PoolClient, commit: Commit): Promise<boolean> {
  const { stamp, head, jobs, notification } = commit;
  const steps = stepsOf(commit);
  const values: unknown[] = [stamp, head.stamp, head.size, head.frontier, head.checkpoint, notification];
  for (const step of steps) values.push(...valuesOf(step));
  if (jobs.length > 0) values.push(JSON.stringify(jobs));
  const { rowCount } = await connection.query(statementFor(steps, jobs.length > 0), values);
  return rowCount === 1;
}

/** Deletes come before updates and inserts, so that a unique value can move from one row to another. */
function stepsOf({ changes, entries, details }: Commit): Step[] {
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

const statements = new Map<string, Statement>();

function statementFor(steps: Step[], withJobs: boolean): Statement {
  const shape = steps.map(({ operation, table }) => operation + table).join() + withJobs;
  const statement = statements.get(shape) ?? prepared(compose(steps, withJobs));
  statements.set(shape, statement);
  return statement;
}

function compose(steps: Step[], withJobs: boolean): string {
  let parameters = 6;
  const next = (): string => `$${(parameters += 1)}`;
  const parts = steps.map((step) => stepSql(step, next));
  if (withJobs) parts.push(jobsSql(next()));
  // A step runs when it is first read, or else at the end. Reading costs time, so it is done only where the order
  // matters, within a table, and for the jobs, which change nothing that PostgreSQL can see and so would never run.
  const first = steps.flatMap(({ table }, i) => (table === steps[i + 1]?.table ? i : []));
  for (const i of first) parts[i] += " RETURNING 1";
  if (withJobs) first.push(steps.length);
  return `
    WITH head AS (
      UPDATE "Head" SET stamp = $2, size = $3, frontier = $4, checkpoint = $5
      WHERE id = 1 AND stamp = $1 RETURNING 1
    )${parts.map((part, i) => `, step${i} AS (${part})`).join("")}
    SELECT ${first.map((i) => `(SELECT count(*) FROM step${i}), `).join("")}${notifySql("$6")} FROM head`;
}

const IF_HEAD_MOVED = "EXISTS (SELECT FROM head)";

/** The parameters that `stepSql` reads. */
function valuesOf({ operation, table, changes }: Step): unknown[] {
  if (operation === "insert") return encodeRows(changes.map(({ after }) => after!));
  const keys = keyColumns(table);
  const firstKeys = changes.map(({ before }) => before![keys[0]!]);
  if (operation === "update") return [encodePatches(changes), firstKeys];
  const named = changes.map(({ before }) => Object.fromEntries(keys.map((key) => [key, before![key]])));
  return [JSON.stringify(named), firstKeys];
}

function stepSql({ operation, table, changes }: Step, next: () => string): string {
  const keys = keyColumns(table);
  const sample = changes[0]!.after;
  if (!sample) {
    const matches = keys.map((key) => `t."${key}" = n."${key}"`).join(" AND ");
    // The list of keys says nothing new, but keeps a plan made for a tiny table from scanning a large one.
    return `DELETE FROM "${table}" t USING json_populate_recordset(NULL::"${table}", ${next()}) n
      WHERE ${matches} AND t."${keys[0]}" = ANY(${next()}) AND ${IF_HEAD_MOVED}`;
  }
  const names = (columns: string[]): string => columns.map((column) => `"${column}"`).join();
  if (operation === "insert") {
    return `INSERT INTO "${table}" (${names(Object.keys(sample))}) ${rowsSql(table, sample, next)} WHERE ${IF_HEAD_MOVED}`;
  }
  const columns = names(Object.keys(sample).filter((column) => !keys.includes(column)));
  return `UPDATE "${table}" t
    SET (${columns}) = (SELECT ${columns} FROM jsonb_populate_record(t, ${next()}::jsonb -> t.id::text))
    WHERE t.id = ANY(${next()}) AND ${IF_HEAD_MOVED}`;
}

function jobsSql(parameter: string): string {
  return `
    SELECT graphile_worker.add_job(j.task, j.payload, run_at => j."runAt", job_key => j.key)
    FROM json_to_recordset(${parameter}) j(task text, payload json, "runAt" timestamptz, key text)
    WHERE ${IF_HEAD_MOVED}`;
}
