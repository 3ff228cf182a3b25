import { rmSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createPool } from "@/lib/platform/database/create-pool";
import { migrate } from "@/lib/platform/database/migrate";
import { joinPrivateCluster } from "@/lib/platform/database/private-cluster";
import { MIGRATED_TEMPLATE, runSql, withDatabase } from "./database";

/** A PostgreSQL server in a temporary folder, holding a migrated database to copy. */
export async function startScratchCluster() {
  const dataDir = await mkdtemp(join(tmpdir(), "countersign-test-"));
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
    await runSql(cluster.url, "SELECT pg_reload_conf()");
    await runSql(cluster.url, `CREATE DATABASE ${MIGRATED_TEMPLATE}`);
    const pool = createPool(templateUrl);
    await migrate(pool).finally(() => pool.end());
  } catch (error) {
    await stop();
    throw error;
  }
  return { url: cluster.url, templateUrl, stop };
}
