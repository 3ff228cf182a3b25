import { readFile } from "node:fs/promises";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { migrationsFolder } from "@/lib/platform/database/migrate";
import { createWorld } from "@/test/world";
import { BLOCK } from "./bitmap";
import { matchEntries } from "./match-entries";
import { exactly, rangeOfWord } from "./terms";
import { addPostings, holdingIndex } from "./write-postings";

const SIZE = 30 * BLOCK + 5;

// Lone entries, and runs long enough to turn a list into a bitmap and to cross from block to block.
const indexes = fc
  .array(
    fc.tuple(
      fc.nat(30),
      fc.constantFrom(0, 1, 7, 300, BLOCK - 300, BLOCK - 1),
      fc.constantFrom(1, 2, 300, 600),
    ),
    { maxLength: 30 },
  )
  .map((runs) =>
    runs.flatMap(([block, at, length]) => Array.from({ length }, (_, i) => block * BLOCK + at + i)),
  )
  .map((all) => all.filter((index) => index < SIZE));

test("the index finds what a scan would, newest first, however its postings were added", async () => {
  const { app } = await createWorld();
  await app.pool.query(`UPDATE "Head" SET size = ${SIZE}; UPDATE "IndexCursor" SET size = ${SIZE}`);
  const property = fc.asyncProperty(
    indexes,
    indexes,
    indexes,
    indexes,
    fc.nat(SIZE),
    async (a, moreA, b, c, skip) => {
      await app.db.posting.deleteMany();
      for (const postings of [{ a, b, c }, { a: moreA }]) {
        await holdingIndex(app, "", (client) => addPostings(client, new Map(Object.entries(postings))));
      }
      const before = SIZE - skip;
      const conditions = [{ terms: [exactly("a")] }, { terms: [exactly("b"), exactly("c")] }];
      const found = [];
      for await (const index of (await matchEntries(app, { conditions, before })).indexes) found.push(index);
      const either = new Set([...b, ...c]);
      const wanted = [...new Set([...a, ...moreA])].filter((index) => either.has(index) && index < before);
      expect(found).toEqual(wanted.sort((x, y) => y - x));
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 25 });
});

test("of conditions that never meet, only those two are read for the bulk of the Record", async () => {
  const { app } = await createWorld();
  await app.pool.query(`UPDATE "Head" SET size = ${SIZE}; UPDATE "IndexCursor" SET size = ${SIZE}`);
  const inEveryBlock = (...offsets: number[]) =>
    Array.from({ length: 31 }, (_, block) => offsets.map((offset) => block * BLOCK + offset)).flat();
  const postings = { a: inEveryBlock(0, 1), b: inEveryBlock(0), c: inEveryBlock(0, 1), d: inEveryBlock(1) };
  await holdingIndex(app, "", (client) => addPostings(client, new Map(Object.entries(postings))));
  const conditions = Object.keys(postings).map((term) => ({ terms: [exactly(term)] }));
  const { indexes: found } = await matchEntries(app, { conditions });
  const query = vi.spyOn(app.pool, "query");
  expect(await found[Symbol.asyncIterator]().next()).toMatchObject({ done: true });
  const asked = query.mock.calls.map(([, values]) => values as unknown as [number[], string[]]);
  expect(asked.filter(([blocks]) => blocks.includes(0)).map(([, [term]]) => term)).toEqual(["b", "d"]);
});

test("the first release's index is migrated so that a word's start skips its numbered forms", async () => {
  const { app } = await createWorld();
  await app.pool.query(`UPDATE "Head" SET size = ${SIZE}; UPDATE "IndexCursor" SET size = ${SIZE}`);
  const run = (from: number, length: number) => Array.from({ length }, (_, i) => from + i);
  const old = {
    "w:order": [5, ...run(BLOCK + 1000, 600)],
    "w:order17": [5, 300, BLOCK + 7, ...run(2 * BLOCK + 3, 300)],
    "w:order18b": run(2 * BLOCK + 200, 400),
    "w:a17": [9],
  };
  await holdingIndex(app, "", (client) => addPostings(client, new Map(Object.entries(old))));
  await app.pool.query(
    await readFile(`${migrationsFolder()}/20270102163800_numbered_words/migration.sql`, "utf8"),
  );
  async function find(word: string) {
    const found = [];
    const conditions = [{ terms: [rangeOfWord(word)] }];
    for await (const index of (await matchEntries(app, { conditions })).indexes) found.push(index);
    return found.reverse();
  }
  const all = new Set([...old["w:order"], ...old["w:order17"], ...old["w:order18b"]]);
  expect(await find("orde")).toEqual([...all].sort((x, y) => x - y));
  for (const word of ["order17", "order18b", "a17"] as const)
    expect(await find(word)).toEqual(old[`w:${word}`]);
  expect(await app.db.posting.count({ where: { term: { startsWith: "w:order" } } })).toBe(3);
});
