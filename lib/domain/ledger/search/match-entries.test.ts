import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { createWorld } from "@/test/world";
import { BLOCK } from "./bitmap";
import { matchEntries } from "./match-entries";
import { exactly } from "./terms";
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
