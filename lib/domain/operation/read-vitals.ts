import type { Installation } from "../installation";

export const OPEN_STATES = ["waiting", "returned", "cleared", "sending", "unknown"] as const;

export type Vitals = {
  entries: number;
  paused: boolean;
  alarms: number;
  /** In seconds, as is the next. */
  jobDelay: number;
  dispatchDelay: number;
  drafts: Partial<Record<(typeof OPEN_STATES)[number], number>>;
};

/** The whole installation in a few numbers. It reads only what is open, so it does not slow as history grows. */
export async function readVitals({ pool, clock }: Installation): Promise<Vitals> {
  const { rows } = await pool.query<Vitals>(
    `SELECT (SELECT size FROM "Head") AS entries,
       EXISTS (SELECT FROM "Company" WHERE paused) AS paused,
       (SELECT count(*)::int FROM "Alarm") AS alarms,
       (SELECT greatest(0, extract(epoch FROM now() - min(run_at)))::float FROM graphile_worker.jobs
        WHERE locked_at IS NULL AND attempts < max_attempts) AS "jobDelay",
       (SELECT greatest(0, extract(epoch FROM $1::timestamptz - min("leaveAt")))::float FROM "Draft"
        WHERE connector IS NOT NULL AND state = 'cleared') AS "dispatchDelay",
       (SELECT coalesce(json_object_agg(state, count), '{}') FROM (
          SELECT state, count(*) FROM "Draft" WHERE state = ANY($2::"DraftState"[]) GROUP BY state
        ) counted) AS drafts`,
    [clock.now(), OPEN_STATES],
  );
  return rows[0]!;
}
