import { expect, test } from "vitest";
import { DAY } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { email, payment, tool } from "@/test/company";
import { findAs, indexAll, viewerNamed } from "@/test/ledger";
import { createWorld } from "@/test/world";
import { reviseDraft } from "../drafts/revise-draft";
import { perform } from "../record/perform";
import { addNote } from "./add-note";
import { entriesCsv } from "./entries-csv";
import { parseFilter } from "./filter";
import { findEntries, listEntries } from "./list-entries";
import { readTimeline } from "./read-timeline";
import { readTraces } from "./read-trace";
import { eraseFromIndex } from "./search/erase-from-index";
import { indexBatch } from "./search/follow-record";
import { findVisible } from "./tell-visible";

test.each(["before", "after"])(
  "every filter gives the same answer %s the index has caught up",
  async (when) => {
    const world = await createWorld();
    const letter = await world.submit(email({ text: "The café's invoices are ready: batch2041x. 校正" }));
    must(await world.approve(letter, "carl"));
    // Half past midnight in London is the next day.
    world.clock.advance(DAY * 0.605);
    await world.submit(payment(), {}, "ledger");
    await world.submit(email({ to: ["gone@reader.example"], subject: "Offer" }));
    if (when === "after") await indexAll(world.app);
    const find = (filter: object) => findAs(world, "aiko", filter);
    const [submitted, approved] = ["desk submitted “Your proofs”", "Carl Reed approved “Your proofs”"];
    const [paid, refused] = [
      "ledger submitted “£1,200.00 to Rao Paper Ltd”",
      "desk submitted “Offer”, and the Door refused it",
    ];

    expect(await find({ q: "CAFE invoice" })).toEqual([submitted]);
    expect(await find({ q: "校正" })).toEqual([submitted]);
    for (const q of ["batc", "batch", "batch2041x"]) expect(await find({ q })).toEqual([submitted]);
    expect(await find({ q: "batch2042x" })).toEqual([]);
    expect(await find({ q: "cafe splendid" })).toEqual([]);
    expect(await find({ q: "£1200" })).toEqual([paid]);
    expect(await find({ person: "carl", type: "draft." })).toEqual([approved]);
    expect(await find({ person: "Nobody Known" })).toEqual([]);
    expect(await find({ recipient: "Clara Holt" })).toEqual([approved, submitted]);
    expect(await find({ recipient: "Clara+x@reader.example" })).toEqual([approved, submitted]);
    expect(await find({ agent: world.as("ledger").id, type: "draft." })).toEqual([paid]);
    expect(await find({ agent: "ledger", type: "draft." })).toEqual([paid]);
    expect(await find({ rule: "suppression" })).toEqual([refused]);
    expect(await find({ scope: "spend", type: "draft.submitted" })).toEqual([paid]);
    expect(await find({ draft: letter.id })).toEqual([approved, submitted]);
    expect(await find({ from: "2027-01-14" })).toEqual([refused, paid]);
    expect(await find({ to: "2027-01-13", type: "draft." })).toEqual([approved, submitted]);
    expect(await find({ to: "2027-01-12" })).toEqual([]);
  },
);

test("a filter that cannot be read says why", () => {
  expect(parseFilter({ from: "soon" })).toMatchObject({
    ok: false,
    message: expect.stringContaining("from"),
  });
  for (const bad of [{ cursor: "1e99" }, { q: "a\0" }, { q: ["a", "b"] }])
    expect(parseFilter(bad).ok).toBe(false);
});

test("a search says what it has not reached, and two processes index each entry once", async () => {
  const world = await createWorld();
  await Promise.all(Array.from({ length: 230 }, () => world.submit(tool())));
  const aiko = await viewerNamed(world, "aiko");
  const size = await world.app.db.entry.count();
  expect(must(await listEntries(world.app, aiko, { q: "lobby" })).unsearched).toBe(size - 200);
  expect(must(await listEntries(world.app, aiko, {})).entries[0]!.index).toBe(size - 1);

  const follow = async (app = world.app) => {
    while (await indexBatch(app, { entries: 30, bytes: 5000 }));
  };
  const other = await world.openAnother();
  await Promise.all([follow(), follow(other)]);
  await follow();
  expect(await findAs(world, "aiko", { q: "lobby" })).toHaveLength(230);
  expect(await world.app.db.tally.findFirst({ where: { mark: "entry" } })).toMatchObject({ count: size });
});

test("a director reaches only the entries of drafts in their scopes, by any route", async () => {
  const world = await createWorld();
  const { app } = world;
  const letter = await world.submit(email());
  const paid = await world.submit(payment(), {}, "ledger");
  await indexAll(app);
  const carl = await viewerNamed(world, "carl");
  const { index } = (await world.leaves({ draftId: paid.id }))[0]!;

  expect(await findAs(world, "carl", {})).toEqual(["desk submitted “Your proofs”"]);
  for (const filter of [{ q: "rao" }, { scope: "spend" }, { draft: paid.id }, { type: "person." }]) {
    expect(await findAs(world, "carl", filter)).toEqual([]);
  }
  expect(await findVisible(app, carl, String(index))).toBeUndefined();
  expect(await findVisible(app, carl, "0")).toBeUndefined();
  expect(await readTraces(app, carl, [paid.id])).toEqual([]);
  expect((await readTimeline(app, carl, paid)).entries).toEqual([]);
  const note = { about: index, kind: "note", words: "Mine" } as const;
  expect(await perform(app, addNote, world.as("carl"), note)).toMatchObject({ code: "not_found" });

  const priced = { draftId: letter.id, payload: email({ text: "It costs £48." }) };
  expect(must(await perform(app, reviseDraft, world.as("desk"), priced)).draft.scopes).toEqual(["pricing"]);
  await indexAll(app);
  expect(await findAs(world, "carl", {})).toEqual([]);
  expect(await findAs(world, "priya", { draft: letter.id })).toHaveLength(2);
});

test("a correction is a later entry, shown beside the original and safe in a spreadsheet", async () => {
  const world = await createWorld();
  const { app } = world;
  const letter = await world.submit(email());
  const [original] = await world.leaves({ draftId: letter.id });
  const note = { about: original!.index, kind: "correction", words: "=1+1 was meant" } as const;
  expect(await perform(app, addNote, world.as("aiko"), note)).toMatchObject({ code: "forbidden" });
  must(await perform(app, addNote, world.as("carl"), note));

  const carl = await viewerNamed(world, "carl");
  expect((await readTimeline(app, carl, letter)).entries).toMatchObject([
    { type: "draft.submitted", notes: [{ type: "note.correction", quotations: [note.words] }] },
  ]);
  let csv = "";
  for await (const part of entriesCsv(app, must(await findEntries(app, carl, {}, 1)))) csv += part;
  expect(csv.trimEnd().split("\r\n")).toHaveLength(3);
  expect(csv).toContain(",'=1+1 was meant,");
});

test("erased content leaves the index, and the rest stays", async () => {
  const world = await createWorld();
  const { app } = world;
  const letter = await world.submit(email({ to: ["zed@far.example"], subject: "Quokka", text: "A wombat." }));
  await world.submit(email());
  await indexAll(app);
  const subjects = [letter.id, world.as("sunil").id];
  const traces = () => app.pool.query(`SELECT term FROM "Posting" WHERE term ~ 'quokka|wombat|zed|sunil'`);
  expect((await traces()).rowCount).toBe(5);

  await app.pool.query(`
    ALTER TABLE "Detail" DISABLE TRIGGER USER; ALTER TABLE "Revision" DISABLE TRIGGER USER;
    DELETE FROM "Detail" WHERE subject IN ('${subjects.join("','")}');
    DELETE FROM "Revision" WHERE "draftId" = '${letter.id}';
    UPDATE "Draft" SET title = '', recipients = '{}' WHERE id = '${letter.id}';
    UPDATE "Person" SET name = 'Erased' WHERE id = '${subjects[1]}'`);
  await eraseFromIndex(app, subjects);

  expect((await traces()).rows).toEqual([]);
  expect(await findAs(world, "aiko", { q: "splendid", recipient: "clara" })).toHaveLength(1);
  const timeline = await readTimeline(app, await viewerNamed(world, "aiko"), letter);
  expect(timeline.entries).toMatchObject([{ erased: true, quotations: [] }]);
});
