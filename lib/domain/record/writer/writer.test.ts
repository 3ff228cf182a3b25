import { setImmediate as nextTurn } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { must } from "@/lib/contract/outcome";
import { openCheckpoint } from "@/lib/proof/checkpoint";
import { sha256Hex } from "@/lib/proof/digest";
import { appendLeaf, EMPTY_TREE, rootOf } from "@/lib/proof/tree";
import { tool } from "@/test/company";
import { runSql } from "@/test/database";
import { createEmptyWorld, createWorld, shown } from "@/test/world";
import { SYSTEM } from "../../directory/caller";
import { approveDraft } from "../../signature/approve-draft";
import { accept, denial } from "../decision";
import { insert, job, remove, update } from "../effects";
import { perform } from "../perform";
import { defineVerb } from "../verb";

/** Sets a meter to a count, or removes it, and answers with what it could see of the others. */
const setMeter = defineVerb({
  name: "set a meter",
  input: z.object({
    id: z.string(),
    count: z.number().nullable(),
    look: z.number(),
    direct: z.boolean().optional(),
  }),
  who: ["system"],
  facts: async (read, { id, look, direct }) => ({
    meter: await read.one("Meter", { id }),
    ids: (await read.all("Meter", { count: look })).map((row) => row.id).sort(),
    counted: direct
      ? await read.db.meter.count({ where: { count: look } })
      : await read.count("Meter", { count: look }),
  }),
  decide({ meter, ids, counted }, { id, count }, now) {
    if (id === "throw") throw new Error("A verb's own fault");
    const seen = { was: meter?.count ?? null, ids, counted };
    if (count === null) return accept(seen, meter ? [remove("Meter", meter)] : []);
    const change = meter ? update("Meter", meter, { count }) : insert("Meter", { id, count, since: now });
    return accept(seen, [change, denial("test", id), job("nothing", { id })]);
  },
});

test("commands that share a commit each see exactly what running them one by one would show", async () => {
  const { app, openAnother } = await createEmptyWorld();
  const apps = [app, await openAnother()];
  const model = new Map<string, number>();
  const small = fc.integer({ min: 0, max: 2 });
  const command = fc.record({
    id: fc.constantFrom("a", "b", "c", "d"),
    count: fc.option(small),
    look: small,
    direct: fc.constantFrom(false, false, false, true),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(0, 0, 0, 1),
      fc.array(command, { maxLength: 12 }),
      async (which, commands) => {
        const outcomes = await Promise.all(
          commands.map((given) => perform(apps[which]!, setMeter, SYSTEM, given)),
        );
        const expected = commands.map(({ id, count, look }) => {
          const ids = [...model]
            .filter(([, value]) => value === look)
            .map(([key]) => key)
            .sort();
          const seen = { was: model.get(id) ?? null, ids, counted: ids.length };
          if (count === null) model.delete(id);
          else model.set(id, count);
          return seen;
        });
        expect(outcomes.map(must)).toEqual(expected);
        expect(new Map((await app.db.meter.findMany()).map(({ id, count }) => [id, count]))).toEqual(model);
      },
    ),
    { seed: 20270102, numRuns: 80, endOnFailure: true },
  );
});

test("commands that arrive while a commit is being written see it, unless it fails", async () => {
  const { app } = await createEmptyWorld();
  const small = fc.integer({ min: 0, max: 2 });
  const command = fc.record({
    name: fc.constantFrom("a", "b", "c", "d", "e", "f"),
    value: fc.option(small),
    look: small,
    refused: fc.integer({ min: 0, max: 24 }).map((n) => n === 7),
    turnsLater: fc.constantFrom(0, 1, 1, 2, 30),
  });
  // Each run has names and counts of its own, so that memory has to ask the database while it is being written.
  let run = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(command, { maxLength: 20, size: "max" }), async (commands) => {
      const base = 10 * run++;
      const model = new Map<string, number>();
      const [outcomes, expected]: [Promise<unknown>[], unknown[]] = [[], []];
      for (const { name, value, look, refused, turnsLater } of commands) {
        for (let turn = 0; turn < turnsLater; turn++) await nextTurn();
        const id = refused ? `overflow${outcomes.length}` : name + base;
        const count = refused ? 2 ** 40 : value === null ? null : base + value;
        const outcome = perform(app, setMeter, SYSTEM, { id, count, look: base + look });
        outcomes.push(outcome.then((one) => (one.ok ? one.value : one.code)));
        const ids = [...model.keys()].filter((key) => model.get(key) === base + look).sort();
        expected.push(refused ? "internal" : { was: model.get(id) ?? null, ids, counted: ids.length });
        if (count === null) model.delete(id);
        else if (!refused) model.set(id, count);
      }
      expect(await Promise.all(outcomes)).toEqual(expected);
      const stored = await app.db.meter.findMany({ where: { count: { gte: base } } });
      expect(new Map(stored.map(({ id, count }) => [id, count]))).toEqual(model);
    }),
    { seed: 20270103, numRuns: 40, endOnFailure: true },
  );
});

test.each([
  ["loses its connection", "SELECT pg_terminate_backend($1)", "unavailable", 0],
  ["finds that the head has moved", `UPDATE "Head" SET stamp = stamp || $1::int`, true, 1],
])("what was decided behind a commit that %s is decided again", async (_, trouble, first, seen) => {
  const { app } = await createEmptyWorld();
  const set = (count: number) => perform(app, setMeter, SYSTEM, { id: "a", count, look: 0 });
  must(await set(0));
  const rival = await app.pool.connect();
  await rival.query(`BEGIN; SELECT FROM "Head" FOR UPDATE`);
  const blocked = set(1);
  const waiting = `SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
  await expect.poll(async () => (await app.pool.query(waiting)).rowCount).toBe(1);
  const behind = set(2);
  await rival.query(trouble, [(await app.pool.query(waiting)).rows[0].pid]);
  if (first !== true) await blocked;
  await rival.query("COMMIT");
  rival.release();
  const outcome = await blocked;
  expect(outcome.ok || outcome.code).toBe(first);
  expect(must(await behind).was).toBe(seen);
  expect(await app.db.entry.count()).toBe(2 + seen);
});

test("a command that throws, or that the database refuses, fails alone and leaves nothing behind", async () => {
  const { app, url } = await createEmptyWorld();
  const given = [
    ["a", 1],
    ["throw", 1],
    ["b", 1],
    ["overflow", 2 ** 40],
    ["c", 1],
  ] as const;
  const outcomes = await Promise.all(
    given.map(([id, count]) => perform(app, setMeter, SYSTEM, { id, count, look: 1 })),
  );
  expect(outcomes.map((outcome) => outcome.ok || outcome.code)).toEqual([
    true,
    "internal",
    true,
    "internal",
    true,
  ]);
  expect([await app.db.meter.count(), await app.db.entry.count()]).toEqual([3, 3]);
  expect(await runSql(url, "SELECT count(*)::int FROM graphile_worker.jobs")).toEqual([{ count: 3 }]);
});

test("twenty approvals across two processes make one approval, in a gapless Record that the head signs", async () => {
  const world = await createWorld();
  const apps = [world.app, await world.openAnother()];
  const drafts = await Promise.all([1, 2, 3].map(() => world.submit(tool())));
  const outcomes = await Promise.all(
    drafts.flatMap((draft) =>
      Array.from({ length: 20 }, (_, i) =>
        perform(apps[i % 2]!, approveDraft, world.as("odile"), shown(draft)),
      ),
    ),
  );
  expect(outcomes.filter(({ ok }) => ok)).toHaveLength(3);
  expect(await world.app.db.approval.count()).toBe(3);

  const entries = await world.app.db.entry.findMany({ orderBy: { id: "asc" }, include: { details: true } });
  const leaves = await world.leaves();
  expect(leaves.map(({ index }) => index)).toEqual(entries.map((_, i) => i));
  expect(leaves.map(({ details }) => details.map(({ hash }) => hash))).toEqual(
    entries.map(({ details }) => details.map(({ bytes }) => sha256Hex(bytes))),
  );
  expect(JSON.stringify(leaves)).not.toMatch(/Odile|harbour|lobby|correspondence/i);
  const tree = entries.reduce((grown, { leaf }) => appendLeaf(grown, leaf).tree, EMPTY_TREE);
  const { checkpoint } = await world.app.db.head.findFirstOrThrow();
  expect(openCheckpoint(checkpoint, [world.app.signer.verifierKey])).toMatchObject({
    size: entries.length,
    root: rootOf(tree),
  });
});

test("a head that we did not sign is never extended", async () => {
  const world = await createWorld();
  await runSql(
    world.url,
    `UPDATE "Head" SET stamp = 'forged', frontier = set_byte(frontier, 0, get_byte(frontier, 0) # 1)`,
  );
  await expect(world.submit(tool())).rejects.toThrow(/unavailable/);
  expect(await world.app.db.draft.count()).toBe(0);
});

test("a count over a window is never too low, though an older row goes", async () => {
  const { app, clock } = await createEmptyWorld();
  const countRecent = defineVerb({
    name: "count",
    input: z.null(),
    who: ["system"],
    facts: (read) => read.count("Meter", { count: 1 }, "since", 1000),
    decide: (count) => accept(count),
  });
  const set = (id: string, count: number | null) => perform(app, setMeter, SYSTEM, { id, count, look: 0 });
  await set("old", 1);
  clock.advance(2000);
  await set("new", 1);
  expect(must(await perform(app, countRecent, SYSTEM, null))).toBe(1);
  await set("old", null);
  await set("newer", 1);
  expect(must(await perform(app, countRecent, SYSTEM, null))).toBe(2);
});
