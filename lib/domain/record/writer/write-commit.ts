// The one statement that makes a commit: head, rows, entries, jobs and notification, all or nothing.
import type { Pool, PoolClient } from "pg";
import { prepared, type Statement } from "@/lib/platform/database/prepared";
import type { Job } from "../effects";
import { notifySql } from "../feed";
import type { Row } from "../rows";
import { encodeManyRows } from "./encode-many-rows";
import { encodeOneRow, readJsonColumns } from "./encode-one-row";
import { type Encoded, type Step, stepsOf, type Written } from "./steps";

/** The database keeps a plan for each statement, and agents have a say in which columns change. */
const MOST_STATEMENTS = 400;

type Commit = Written & {
  /** The commit happens only if the head still has this stamp. */
  stamp: string;
  head: Omit<Row<"Head">, "id" | "frontier"> & { frontier: Uint8Array };
  jobs: Job[];
  notification: string;
  /** Commands that share a commit combine in too many ways for each to have a statement made to measure. */
  isShared: boolean;
};

/** Returns false, having written nothing, if another process has committed since `stamp` was read. */
export type WriteCommit = (connection: Pool | PoolClient, commit: Commit) => Promise<boolean>;

export async function createWriteCommit(client: PoolClient): Promise<WriteCommit> {
  const json = await readJsonColumns(client);
  const statements = new Map<string, Statement>();

  return async (connection, commit) => {
    const { stamp, head, jobs, notification, isShared } = commit;
    const steps = stepsOf(commit);
    const queued = jobs.length > 0 ? [encodeJobs(jobs)] : [];
    let parts = [
      ...steps.map((step) => (!isShared && encodeOneRow(step, json)) || encodeManyRows(step)),
      ...queued,
    ];
    if (statements.size >= MOST_STATEMENTS && !statements.has(shapeOf(parts)))
      parts = [...steps.map(encodeManyRows), ...queued];

    const shape = shapeOf(parts);
    if (!statements.has(shape)) statements.set(shape, prepared(compose(steps, parts)));
    const values: unknown[] = [stamp, head.stamp, head.size, head.frontier, head.checkpoint, notification];
    for (const part of parts) values.push(...part.values);
    return (await connection.query(statements.get(shape)!, values)).rowCount === 1;
  };
}

function shapeOf(parts: readonly Encoded[]): string {
  return parts.map(({ shape }) => shape).join();
}

function encodeJobs(jobs: readonly Job[]): Encoded {
  return {
    shape: "jobs",
    values: [JSON.stringify(jobs)],
    sql: (next) => `SELECT graphile_worker.add_job(j.task, j.payload, run_at => j."runAt", job_key => j.key)
      FROM json_to_recordset(${next()}) j(task text, payload json, "runAt" timestamptz, key text) WHERE true`,
  };
}

/** `parts` are the steps, and then any jobs. */
function compose(steps: readonly Step[], parts: readonly Encoded[]): string {
  let parameters = 6;
  const next = (): string => `$${(parameters += 1)}`;
  const texts = parts.map((part) => `${part.sql(next)} AND EXISTS (SELECT FROM head)`);
  // A step runs when it is first read, or else at the end. Reading costs time, so it is done only where the order
  // matters, within a table, and for the jobs, which change nothing that PostgreSQL can see and so would never run.
  const first = steps.flatMap(({ table }, i) => (table === steps[i + 1]?.table ? i : []));
  for (const i of first) texts[i] += " RETURNING 1";
  if (parts.length > steps.length) first.push(steps.length);
  return `
    WITH head AS (
      UPDATE "Head" SET stamp = $2, size = $3, frontier = $4, checkpoint = $5
      WHERE id = 1 AND stamp = $1 RETURNING 1
    )${texts.map((text, i) => `, step${i} AS (${text})`).join("")}
    SELECT ${first.map((i) => `(SELECT count(*) FROM step${i}), `).join("")}${notifySql("$6")} FROM head`;
}
