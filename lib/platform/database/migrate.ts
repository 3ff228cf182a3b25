import { createHash, randomUUID } from "node:crypto";
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { runMigrations as migrateQueue } from "graphile-worker";
import { DatabaseError, type Pool, type PoolClient } from "pg";
import { OperatorError } from "@/lib/platform/operator-error";
import { findPackageRoot } from "@/lib/platform/package-root";

interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

/** The key and the table are Prisma's own, so its command line can be used on the same database. */
const MIGRATION_LOCK = 72_707_369;
const HISTORY_TABLE = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY,
  checksum varchar(64) NOT NULL,
  finished_at timestamptz,
  migration_name varchar(255) NOT NULL,
  logs text,
  rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(),
  applied_steps_count integer NOT NULL DEFAULT 0
)`;

export function migrationsFolder(): string {
  return join(findPackageRoot(), "prisma", "migrations");
}

/** Brings the queue's tables and ours up to date. Of several processes, one works while the rest wait. */
export async function migrate(pool: Pool, folder = migrationsFolder()): Promise<void> {
  const migrations = await readMigrations(folder);
  const client = await pool.connect();
  try {
    await client.query("SELECT pg_advisory_lock($1)", [MIGRATION_LOCK]);
    await client.query(HISTORY_TABLE);
    const pending = await findPending(client, migrations);
    await migrateQueue({ pgPool: pool });
    for (const migration of pending) await apply(client, migration);
  } catch (cause) {
    if (!(cause instanceof DatabaseError)) throw cause;
    throw new OperatorError(`Could not set up the database's tables: ${cause.message}.`, { cause });
  } finally {
    // Closing the connection frees the lock and rolls back a migration that failed.
    client.release(true);
  }
}

/** Changes nothing. Like `migrate`, it throws if the database is a newer release's. */
export async function countPendingMigrations(pool: Pool): Promise<number> {
  const migrations = await readMigrations(migrationsFolder());
  const { rowCount } = await pool.query("SELECT WHERE to_regclass('_prisma_migrations') IS NOT NULL");
  return (rowCount ? await findPending(pool, migrations) : migrations).length;
}

async function readMigrations(folder: string): Promise<Migration[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(
    names.toSorted().map(async (name) => {
      const sql = await readFile(join(folder, name, "migration.sql"), "utf8");
      return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
    }),
  );
}

async function findPending(client: Pool | PoolClient, migrations: Migration[]): Promise<Migration[]> {
  const { rows: applied } = await client.query<{ name: string; checksum: string }>(
    "SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL",
  );
  const pending = new Map(migrations.map((migration) => [migration.name, migration]));
  for (const { name, checksum } of applied) {
    const known = pending.get(name);
    if (!known) {
      throw new OperatorError(
        `The database was set up by a newer release (it has the migration ${name}). Upgrade Countersign.`,
      );
    }
    if (known.checksum !== checksum) {
      throw new OperatorError(
        `The migration ${name} has changed since it was applied. Restore the original file.`,
      );
    }
    pending.delete(name);
  }
  return [...pending.values()];
}

async function apply(client: PoolClient, { name, sql, checksum }: Migration): Promise<void> {
  await client.query("BEGIN");
  await client.query(sql).catch((cause: Error) => {
    throw new OperatorError(`The migration ${name} failed and was undone: ${cause.message}.`, { cause });
  });
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, clock_timestamp(), 1)`,
    [randomUUID(), checksum, name],
  );
  await client.query("COMMIT");
}
