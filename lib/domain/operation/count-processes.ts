import type { Installation } from "../installation";
import { FEED_CHANNEL } from "../record/feed";

/** How many servers and workers are running, on any machine: each keeps one connection to follow the Record. */
export async function countProcesses({ pool }: Installation): Promise<number> {
  const { rowCount } = await pool.query(
    "SELECT FROM pg_stat_activity WHERE datname = current_database() AND query = $1",
    [`LISTEN ${FEED_CHANNEL}`],
  );
  return rowCount ?? 0;
}
