import type { Installation } from "../installation";
import { FOLLOWING } from "../record/feed";

/** How many servers and workers are running, on any machine: each keeps one connection to follow the Record. */
export async function countProcesses({ pool }: Installation): Promise<number> {
  const { rowCount } = await pool.query(
    `SELECT FROM pg_locks JOIN pg_database d ON d.oid = database
     WHERE datname = current_database() AND locktype = 'advisory' AND objid = $1 AND mode = 'ShareLock'`,
    [FOLLOWING],
  );
  return rowCount ?? 0;
}
