import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { OperatorError } from "@/lib/platform/operator-error";
import { createTestDatabase, runSql, withDatabase } from "@/test/database";
import { temporaryFolder } from "@/test/temporary-folder";
import { openDatabase } from "./open-database";

const open = (databaseUrl: string) => openDatabase({ dataDir: "", databaseUrl });

async function scratchUrl() {
  const { url, drop } = await createTestDatabase();
  onTestFinished(drop);
  return url;
}

test("sessions are in UTC whatever the database prefers", async () => {
  const url = await scratchUrl();
  await runSql(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET timezone = 'Asia/Tokyo'`);
  const database = await open(url);
  expect(await database.db.$queryRaw`SELECT current_setting('timezone') AS zone`).toEqual([{ zone: "UTC" }]);
  await database.close();
});

test("losing every connection, idle or checked out, is survived", async () => {
  const url = await scratchUrl();
  const database = await open(url);
  const held = await database.pool.connect();
  await database.pool.query("SELECT");
  await runSql(
    url,
    `SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity
     WHERE datname = current_database() AND pid <> pg_backend_pid()`,
  );
  await expect(held.query("SELECT")).rejects.toThrow(/connection/i);
  held.release();
  await expect.poll(() => database.db.$queryRaw`SELECT 1 AS one`).toEqual([{ one: 1 }]);
  await database.close();
});

test("an unreachable database gets one line that leaves the password out", async () => {
  const socket = join(temporaryFolder(), "nothing");
  const error = await open(`postgresql://me:hunter2@localhost/gate?host=${socket}`).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(OperatorError);
  expect(error.message).toMatch(/^Cannot connect to the database at (?!.*hunter2).*Check DATABASE_URL\.$/);
});

test("a database that is missing, or not in UTF8, is named as such", async () => {
  const url = await scratchUrl();
  await expect(open(withDatabase(url, "latin"))).rejects.toThrow('database "latin" does not exist');
  await runSql(url, "CREATE DATABASE latin TEMPLATE template0 ENCODING 'LATIN1' LOCALE 'C'");
  await expect(open(withDatabase(url, "latin"))).rejects.toThrow("needs one in UTF8");
});
