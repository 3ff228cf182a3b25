import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { createEmptyWorld } from "@/test/world";
import { type AnyRow, type Change, patched } from "../effects";
import type { Table } from "../rows";
import { PendingChanges } from "./pending-changes";
import { createWriteCommit } from "./write-commit";

/** A table of its own, on a connection of its own. */
async function tableOf(columns: string) {
  const { app } = await createEmptyWorld();
  const client = await app.pool.connect();
  onTestFinished(() => client.release(true));
  await client.query(`CREATE TEMPORARY TABLE "Sample" (id text PRIMARY KEY, ${columns})`);
  const writeCommit = await createWriteCommit(client);
  const [head] = (await client.query(`SELECT * FROM "Head"`)).rows;
  async function write(isShared: boolean, before: AnyRow | null, patch: AnyRow, stamp = head.stamp) {
    const changes = new PendingChanges();
    const after = before ? patched(before, patch) : patch;
    changes.add({ table: "Sample" as Table, before, after, patch: before && patch } as Change);
    const commit = { stamp, head, changes, entries: [], details: [], jobs: [], notification: "", isShared };
    return writeCommit(client, commit);
  }
  const stored = async (id: string) =>
    (await client.query(`SELECT * FROM "Sample" WHERE id = $1`, [id])).rows[0];
  return { client, write, stored };
}

const text = fc.oneof(
  fc.constantFrom("", "NULL", "null", "{}", '{"a",b}', "[]", "\\x00", "\\", "'", '"', " a ", "$1"),
  fc.string({ unit: "grapheme" }),
);
const document = fc.oneof(
  text,
  fc.integer(),
  fc.boolean(),
  fc.array(text, { maxLength: 3 }),
  fc.array(fc.record({ words: fc.option(text) }, { noNullPrototype: true }), { maxLength: 2 }),
);
const cells = {
  words: fc.option(text),
  list: fc.array(text, { maxLength: 3 }),
  loose: fc.option(document),
  tidy: fc.option(document),
  count: fc.option(fc.integer()),
  flag: fc.boolean(),
  at: fc.option(fc.date({ min: new Date(0), max: new Date("9999-12-31"), noInvalidDate: true })),
  bytes: fc.uint8Array().map((bytes) => Buffer.from(bytes)),
};

test("a row is stored as it was given, and only while the head stands, whether or not its commit is shared", async () => {
  const { write, stored } = await tableOf(
    "words text, list text[], loose json, tidy jsonb, count int, flag boolean, at timestamptz(3), bytes bytea",
  );
  let made = 0;
  const property = fc.asyncProperty(
    fc.record(cells),
    fc.record(cells, { requiredKeys: [] }),
    async (given, patch) => {
      for (const isShared of [false, true]) {
        const row = { id: String((made += 1)), ...given };
        expect(await write(isShared, null, row, "moved")).toBe(false);
        expect(await write(isShared, null, row)).toBe(true);
        expect(await write(isShared, row, patch, "moved")).toBe(false);
        expect(await stored(row.id)).toEqual(row);
        expect(await write(isShared, row, patch)).toBe(true);
        expect(await stored(row.id)).toEqual({ ...row, ...patch });
      }
    },
  );
  await fc.assert(property, { seed: 11, numRuns: 60 });
});

test("changing ever new sets of columns does not fill the database with plans", async () => {
  const names = Array.from({ length: 9 }, (_, i) => `c${i}`);
  const { client, write, stored } = await tableOf(names.map((name) => `${name} int`).join());
  let row: AnyRow = { id: "a", ...Object.fromEntries(names.map((name) => [name, 0])) };
  await write(false, null, row);
  for (let set = 1; set < 2 ** names.length; set++) {
    const patch = Object.fromEntries(names.filter((_, i) => set & (1 << i)).map((name) => [name, set]));
    await write(false, row, patch);
    row = { ...row, ...patch };
  }
  expect(await stored("a")).toEqual(row);
  expect((await client.query("SELECT FROM pg_prepared_statements")).rowCount).toBeLessThanOrEqual(401);
});
