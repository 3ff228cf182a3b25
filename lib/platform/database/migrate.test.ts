import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createTestDatabase, runSql } from "@/test/database";
import { temporaryFolder } from "@/test/temporary-folder";
import { createPool } from "./create-pool";
import { migrate } from "./migrate";

async function setUp() {
  const { url, drop } = await createTestDatabase({ empty: true });
  onTestFinished(drop);
  const folder = temporaryFolder();
  const write = (name: string, sql: string) => {
    mkdirSync(join(folder, name), { recursive: true });
    writeFileSync(join(folder, name, "migration.sql"), sql);
  };
  const start = async () => {
    const pool = createPool(url);
    await migrate(pool, folder).finally(() => pool.end());
  };
  write("1_create", "CREATE TABLE steps (n int); INSERT INTO steps VALUES (1)");
  const steps = async () => (await runSql(url, "SELECT n FROM steps ORDER BY n")).map(({ n }) => n);
  return { url, folder, write, start, steps };
}

test("five starts at once apply each migration once, in order, and install the queue", async () => {
  const { url, write, start, steps } = await setUp();
  write("2_insert", "INSERT INTO steps VALUES (2)");
  await Promise.all(Array.from({ length: 5 }, start));
  expect(await steps()).toEqual([1, 2]);
  expect(await runSql(url, "SELECT FROM graphile_worker.jobs")).toEqual([]);
});

test("a migration that fails is undone, and applies once it is mended", async () => {
  const { write, start, steps } = await setUp();
  write("2_insert", "INSERT INTO steps VALUES (2); SELECT 1 / 0");
  await expect(start()).rejects.toThrow("The migration 2_insert failed and was undone: division by zero.");
  expect(await steps()).toEqual([1]);
  write("2_insert", "INSERT INTO steps VALUES (2)");
  await start();
  expect(await steps()).toEqual([1, 2]);
});

test("a changed migration is refused before anything else is applied", async () => {
  const { write, start, steps } = await setUp();
  await start();
  write("1_create", "CREATE TABLE steps (n bigint)");
  write("2_insert", "INSERT INTO steps VALUES (2)");
  await expect(start()).rejects.toThrow("The migration 1_create has changed");
  expect(await steps()).toEqual([1]);
});

test("a database from a newer release is refused", async () => {
  const { folder, write, start } = await setUp();
  write("2_insert", "INSERT INTO steps VALUES (2)");
  await start();
  rmSync(join(folder, "2_insert"), { recursive: true });
  await expect(start()).rejects.toThrow(/newer release .*2_insert/);
});
