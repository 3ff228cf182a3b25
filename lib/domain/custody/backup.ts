// A backup is a folder: the database as pg_dump writes it, the keys and the outbox.
import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { chmod, cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Pool } from "pg";
import { ensureDataFolder, flushFolder } from "@/lib/platform/data-folder";
import { checkDatabase, createPool } from "@/lib/platform/database/create-pool";
import { joinPrivateCluster } from "@/lib/platform/database/private-cluster";
import { runClientProgram } from "@/lib/platform/database/run-client-program";
import { claimEmptyFolder } from "@/lib/platform/empty-folder";
import { OperatorError } from "@/lib/platform/operator-error";
import type { Settings } from "@/lib/platform/settings";
import type { Installation } from "../installation";

const DUMP = "database.dump";
const SECRETS = "secrets.json";
const OUTBOX = "outbox";
const SUMS = "SHA256SUMS";
const PRIVATE = { mode: 0o600, flush: true };

/** Safe while the server runs. The anchor stays behind, since it describes this folder and no other. */
export async function backUp({ pool, db, settings }: Installation, folder: string): Promise<void> {
  if ((await db.company.count()) === 0)
    throw new OperatorError("This installation is not set up, so there is nothing to back up.");
  await claimEmptyFolder(folder);
  const dump = join(folder, DUMP);
  await writeFile(dump, "", PRIVATE);
  await runClientProgram("pg_dump", await majorOf(pool), pool.options.connectionString!, [
    "--format=custom",
    `--file=${dump}`,
  ]);
  await writeFile(join(folder, SECRETS), await readFile(join(settings.dataDir, SECRETS)), PRIVATE);
  await copyOutbox(settings.dataDir, folder);
  // Last, so that a backup which was cut short is known by its absence.
  await writeFile(join(folder, SUMS), await sumsOf(folder), PRIVATE);
  await flushFolder(folder);
}

/** Into an empty database only: nothing is ever overwritten. The writer then finds it restored, and pauses it. */
export async function restore({ dataDir, databaseUrl }: Settings, folder: string): Promise<void> {
  if (![SUMS, DUMP, SECRETS].every((name) => existsSync(join(folder, name))))
    throw new OperatorError(`${folder} is not a whole backup: it needs ${DUMP}, ${SECRETS} and ${SUMS}.`);
  if ((await readFile(join(folder, SUMS), "utf8")) !== (await sumsOf(folder)))
    throw new OperatorError(`The backup in ${folder} is damaged: its files do not match ${SUMS}.`);
  const secrets = await readFile(join(folder, SECRETS));
  const keyFile = join(dataDir, SECRETS);
  if (existsSync(keyFile) && !secrets.equals(await readFile(keyFile)))
    throw new OperatorError(
      `${dataDir} holds another installation's keys. Set COUNTERSIGN_DATA to a new folder.`,
    );

  await ensureDataFolder(dataDir);
  const server = databaseUrl
    ? { url: databaseUrl, leave: async () => {} }
    : await joinPrivateCluster(dataDir);
  const pool = createPool(server.url, { size: 1 });
  try {
    await checkDatabase(pool);
    const { rowCount } = await pool.query(
      `SELECT FROM pg_tables WHERE schemaname IN ('public', 'graphile_worker')`,
    );
    if (rowCount !== 0) {
      const setting = databaseUrl ? "DATABASE_URL to a new database" : "COUNTERSIGN_DATA to a new folder";
      throw new OperatorError(`The database is not empty, and a restore overwrites nothing. Set ${setting}.`);
    }
    if (!existsSync(keyFile)) await writeFile(keyFile, secrets, PRIVATE);
    await copyOutbox(folder, dataDir);
    await flushFolder(dataDir);
    const args = ["--single-transaction", "--no-owner", "--no-privileges", join(folder, DUMP)];
    await runClientProgram("pg_restore", await majorOf(pool), server.url, args);
    await pool.query(`UPDATE "Head" SET stamp = 'restored'; ANALYZE`);
  } finally {
    await pool.end();
    await server.leave();
  }
}

async function majorOf(pool: Pool): Promise<number> {
  const { rows } = await pool.query<{ major: number }>(
    `SELECT current_setting('server_version_num')::int / 10000 AS major`,
  );
  return rows[0]!.major;
}

async function copyOutbox(from: string, to: string): Promise<void> {
  if (!existsSync(join(from, OUTBOX))) return;
  await cp(join(from, OUTBOX), join(to, OUTBOX), { recursive: true });
  await chmod(join(to, OUTBOX), 0o700);
}

async function sumsOf(folder: string): Promise<string> {
  let sums = "";
  for (const name of [DUMP, SECRETS]) {
    const hash = createHash("sha256");
    await pipeline(createReadStream(join(folder, name)), hash);
    sums += `${hash.digest("hex")}  ${name}\n`;
  }
  return sums;
}
