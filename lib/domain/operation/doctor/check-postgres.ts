import type { Pool } from "pg";
import { SECOND } from "@/lib/contract/duration";
import { checkDatabase } from "@/lib/platform/database/create-pool";
import { countPendingMigrations } from "@/lib/platform/database/migrate";
import { fault, type Finding, ok, warn } from "./finding";

const MOST_SKEW = 2 * SECOND;

type Server = { version: string; standby: boolean; off: string[]; replicas: number; synchronous: number };

export async function checkPostgres(pool: Pool): Promise<Finding[]> {
  await checkDatabase(pool);
  const { rows } = await pool.query<Server>(
    `SELECT split_part(current_setting('server_version'), ' ', 1) AS version, pg_is_in_recovery() AS standby,
       ARRAY(SELECT name FROM pg_settings WHERE setting = 'off'
             AND name IN ('fsync', 'full_page_writes', 'synchronous_commit') ORDER BY name) AS off,
       (SELECT count(*)::int FROM pg_stat_replication) AS replicas,
       (current_setting('synchronous_standby_names') <> ''
        AND current_setting('synchronous_commit') IN ('on', 'remote_apply'))::int AS synchronous`,
  );
  const server = rows[0]!;
  return [
    server.standby
      ? fault("PostgreSQL", "It is a standby.", "Point DATABASE_URL at the primary.")
      : ok("PostgreSQL", `${server.version}.`),
    checkDurability(server),
    await checkClock(pool),
  ];
}

function checkDurability({ off, replicas, synchronous }: Server): Finding {
  const subject = "Durability";
  if (off.length > 0) {
    const text = "A crash could undo a commit, and so send something twice.";
    return fault(subject, text, `Turn on ${off.join(" and ")} in PostgreSQL.`);
  }
  if (replicas > 0 && !synchronous) {
    const fix = "Set synchronous_standby_names, with synchronous_commit on.";
    return warn(subject, "Commits do not wait for the replica, so a failover could lose some.", fix);
  }
  return ok(subject, `Every commit is flushed to disk${synchronous ? ", here and on a replica" : ""}.`);
}

/** The database's time must fall between the two readings of ours, however slow the query. */
async function checkClock(pool: Pool): Promise<Finding> {
  const before = Date.now();
  const { rows } = await pool.query<{ now: Date }>("SELECT clock_timestamp() AS now");
  const theirs = rows[0]!.now.getTime();
  const skew = Math.max(before - theirs, theirs - Date.now());
  return skew > MOST_SKEW
    ? fault("Clock", `It is ${Math.round(skew / SECOND)} s from the database's.`, "Run NTP on every machine.")
    : ok("Clock", "It agrees with the database's.");
}

export async function checkMigrations(pool: Pool): Promise<Finding> {
  const pending = await countPendingMigrations(pool);
  return pending > 0
    ? fault("Migrations", `Not yet applied: ${pending}.`, "Run countersign start, which applies them.")
    : ok("Migrations", "All are applied.");
}
