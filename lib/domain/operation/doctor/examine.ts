import { existsSync } from "node:fs";
import { join } from "node:path";
import { createPool } from "@/lib/platform/database/create-pool";
import { joinPrivateCluster } from "@/lib/platform/database/private-cluster";
import { OperatorError } from "@/lib/platform/operator-error";
import type { Settings } from "@/lib/platform/settings";
import { openInstallation } from "../../installation";
import { checkAlarms, checkHead, checkMail, checkWorker } from "./check-installation";
import { checkAddress, checkDataFolder, checkNode } from "./check-machine";
import { checkMigrations, checkPostgres } from "./check-postgres";
import { fault, type Finding } from "./finding";

/** Looks an installation over without creating or migrating it, and stops where going on would do either. */
export async function* examine(settings: Settings): AsyncGenerator<Finding> {
  const { dataDir, databaseUrl } = settings;
  yield checkNode(process.versions.node);
  yield checkAddress(settings);
  yield await checkDataFolder(settings);
  if (!databaseUrl && !existsSync(join(dataDir, "postgres"))) {
    yield fault("PostgreSQL", "There is no database yet.", "Run countersign start, or set DATABASE_URL.");
    return;
  }

  const cluster = databaseUrl ? undefined : await joinPrivateCluster(dataDir);
  const pool = createPool(databaseUrl ?? cluster!.url, { size: 1 });
  try {
    const postgres = await attempt("PostgreSQL", checkPostgres(pool));
    yield* postgres;
    if (postgres[0]?.state !== "ok") return;
    const migrations = await attempt("Migrations", checkMigrations(pool));
    yield* migrations;
    if (migrations[0]?.state === "ok" && existsSync(join(dataDir, "secrets.json")))
      yield* lookInside(settings);
  } finally {
    await pool.end();
    await cluster?.leave();
  }
}

async function* lookInside(settings: Settings): AsyncGenerator<Finding> {
  const app = await openInstallation(settings);
  try {
    yield* await attempt("Record", checkHead(app));
    yield* await attempt("Mail server", checkMail(app));
    yield await checkWorker(app);
    yield* await checkAlarms(app);
  } finally {
    await app.close();
  }
}

/** An operator's error already names its fix, so it becomes the finding. */
async function attempt(subject: string, check: Promise<Finding | Finding[]>): Promise<Finding[]> {
  try {
    return [await check].flat();
  } catch (error) {
    if (error instanceof OperatorError) return [fault(subject, error.message)];
    throw error;
  }
}
