import { afterAll, beforeAll, expect, test } from "vitest";
import { createTestDatabase, runSql } from "@/test/database";
import { diffSchema, readSchema } from "./diff-schema";

let database: Awaited<ReturnType<typeof createTestDatabase>>;
beforeAll(async () => {
  database = await createTestDatabase();
});
afterAll(() => database.drop());

test("the migrations make exactly the tables that the schema describes", async () => {
  expect(await diffSchema(database.url, await readSchema()), "run: npm run migration -- NAME").toBe("");
});

test("a model with no migration is noticed", async () => {
  const extra = { path: "extra.prisma", content: "model Unmigrated {\n  id Int @id\n}\n" };
  expect(await diffSchema(database.url, [...(await readSchema()), extra])).toContain(
    'CREATE TABLE "Unmigrated"',
  );
});

test("a table with no model is noticed", async () => {
  const drifted = await createTestDatabase();
  await runSql(drifted.url, "CREATE TABLE stray (id int PRIMARY KEY CHECK (id > 0))");
  expect(await diffSchema(drifted.url, await readSchema())).toContain('DROP TABLE "stray"');
  await drifted.drop();
});
