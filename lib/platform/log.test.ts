import { afterAll, beforeAll, expect, test } from "vitest";
import { type TestDatabase, createTestDatabase } from "@/test/database";
import { type Database, openDatabase } from "./database/open-database";
import { createLog } from "./log";

let scratch: TestDatabase;
let database: Database;
beforeAll(async () => {
  scratch = await createTestDatabase();
  database = await openDatabase({ dataDir: "", databaseUrl: scratch.url });
  await database.pool.query("CREATE TABLE notes (text text UNIQUE CHECK (length(text) < 9))");
});
afterAll(async () => {
  await database.close();
  await scratch.drop();
});

function captureLog(level?: string) {
  const lines: string[] = [];
  return { lines, log: createLog(level, { write: (line) => lines.push(line) }) };
}

const PRIVATE = "hunter2";

test.each<[string, () => Promise<unknown>]>([
  ["unique constraint", () => database.pool.query("INSERT INTO notes VALUES ($1), ($1)", [PRIVATE])],
  ["check constraint", () => database.pool.query("INSERT INTO notes VALUES ($1)", [PRIVATE.repeat(2)])],
  ["invalid input", () => database.pool.query("SELECT $1::int", [`x\n    at ${PRIVATE}`])],
  ["invalid input", () => database.db.$queryRaw`SELECT ${PRIVATE}::text::int`],
  ["unique constraint", () => database.db.$executeRaw`INSERT INTO notes VALUES (${PRIVATE}), (${PRIVATE})`],
  ["is missing", () => database.db.person.create({ data: { name: PRIVATE } as never })],
  ["not valid JSON", async () => JSON.parse(`{"a":${PRIVATE}}`)],
  ["mail.example", () => Promise.reject(new Error(`Cannot reach smtp://me:${PRIVATE}@mail.example`))],
])("an error says %s but not the data (%#)", async (words, fail) => {
  const err = await fail().catch((error: unknown) => error);
  const { log, lines } = captureLog();
  log.error({ err }, "Failed");
  log.error({ err });
  log.error(err);
  log.error({ error: new Error("Wrapped", { cause: err }) }, "Failed");
  expect(lines).toHaveLength(4);
  for (const line of lines) {
    expect(line).toContain(words);
    expect(line).not.toContain(PRIVATE);
  }
});

test("fields named as secrets are hidden, and lines below the level are dropped", () => {
  const { log, lines } = captureLog("warn");
  log.info("Quiet");
  log.warn({ password: PRIVATE, headers: { authorization: PRIVATE }, draftId: "d1" }, "Loud");
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { level: "warn", msg: "Loud", draftId: "d1" },
  ]);
  expect(lines[0]).not.toContain(PRIVATE);
});
