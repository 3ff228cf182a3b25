import { existsSync, rmSync, statfsSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createPool } from "@/lib/platform/database/create-pool";
import { migrate } from "@/lib/platform/database/migrate";
import { joinPrivateCluster } from "@/lib/platform/database/private-cluster";
import { MIGRATED_TEMPLATE, runSql, withDatabase } from "./database";

const IN_MEMORY = "/dev/shm";
const ROOM_NEEDED = 4 * 1024 ** 3;

/** A run makes and drops hundreds of databases, each of hundreds of files, which is quicker in memory. */
function scratchHome() {
  const room = existsSync(IN_MEMORY) ? statfsSync(IN_MEMORY) : undefined;
  return room && room.bavail * room.bsize >= ROOM_NEEDED ? IN_MEMORY : tmpdir();
}

/** Packs the catalogues, which are most of what is copied. Our own tables stay as new, so that plans do too. */
async function pack(url: string) {
  const [{ tables }] = await runSql(
    url,
    `SELECT string_agg(oid::regclass::text, ', ') AS tables FROM pg_class
     WHERE relkind = 'r' AND relnamespace = 'pg_catalog'::regnamespace AND NOT relisshared`,
  );
  await runSql(url, `VACUUM (FULL, FREEZE) ${tables}`);
  // A first connection leaves a cache of the catalogues, which each copy then starts with.
  await runSql(url, "SELECT");
}

/** A PostgreSQL server in a temporary folder, holding a migrated database to copy. */
export async function startScratchCluster() {
  const dataDir = await mkdtemp(join(scratchHome(), "countersign-test-"));
  const remove = () => rmSync(dataDir, { recursive: true, force: true, maxRetries: 3 });
  // An interrupted run never reaches stop(), but PostgreSQL ends by itself once its folder is gone.
  process.once("exit", remove);
  const cluster = await joinPrivateCluster(dataDir);
  const templateUrl = withDatabase(cluster.url, MIGRATED_TEMPLATE);
  const stop = async () => {
    await cluster.leave();
    remove();
  };
  try {
    // Nothing here outlives the run. Tests of durability start a cluster of their own.
    await runSql(cluster.url, "ALTER SYSTEM SET fsync = off");
    // Each new database makes a checkpoint, after which every page would be logged whole.
    await runSql(cluster.url, "ALTER SYSTEM SET full_page_writes = off");
    await runSql(cluster.url, "SELECT pg_reload_conf()");
    await runSql(cluster.url, `CREATE DATABASE ${MIGRATED_TEMPLATE}`);
    const pool = createPool(templateUrl);
    await migrate(pool).finally(() => pool.end());
    await pack(templateUrl);
  } catch (error) {
    await stop();
    throw error;
  }
  return { url: cluster.url, templateUrl, stop };
}
