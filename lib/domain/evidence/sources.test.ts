import { expect, test } from "vitest";
import { HOUR } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { email } from "@/test/company";
import { editRegister, objections } from "@/test/door";
import { pdfSaying } from "@/test/pdf";
import { createWorld, type World } from "@/test/world";
import { readEntries } from "../ledger/open-entry";
import { perform } from "../record/perform";
import { listSources } from "./read-sources";
import { saveSource } from "./save-source";
import { withdrawSource } from "./withdraw-source";

const open = () =>
  createWorld({
    company: { register: { dial: "everything", duplicateWindowHours: 0, messagesPerPersonPerHour: 50 } },
  });

function quoting(world: World, quote: string, source = "price-list", text = quote) {
  return world.submit(email({ text }), { evidence: [{ source, quote, addedBy: "pricing specialist" }] });
}

test("each figure is tied to its source and specialist on the Record, or is marked as unsupported", async () => {
  const world = await open();
  const draft = await quoting(world, "£48 a copy", "Price-List", "It is £48 a copy, less 10%.");
  expect(draft).toMatchObject({ state: "waiting", stateReason: "No verified quote supports 10%." });
  const [submitted] = await readEntries(world.app.db, { draftId: draft.id });
  expect(submitted?.data.figures).toEqual([
    { figure: "£48", source: "Price-List", sourceVersion: 1, addedBy: "pricing specialist" },
    { figure: "10%" },
  ]);
});

test("the owner can have an unsupported figure refused, and a class can demand a verified quote", async () => {
  const world = await open();
  await editRegister(world, {
    settings: { unsupportedFigures: "refuse" },
    saveClass: { name: "Proofs", when: { words: ["splendid"] }, needsVerifiedEvidence: true },
  });
  expect(objections(await quoting(world, "£40 a copy"))).toEqual({ evidence: "refuse" });
  expect(objections(await world.submit(email()))).toEqual({ evidence: "refuse" });
  expect((await quoting(world, "£48 a copy", "price-list", "A splendid £48.")).state).toBe("cleared");
});

test("only the newest version supports a quote, and a withdrawn source supports none", async () => {
  const world = await open();
  const owner = world.as("odile");
  const next = { name: "price-list", text: "Binding: £52 a copy." };
  expect(await perform(world.app, saveSource, owner, next)).toMatchObject({ code: "conflict" });
  must(await perform(world.app, saveSource, owner, { ...next, version: 1 }));
  expect(await perform(world.app, saveSource, owner, { ...next, version: 1 })).toMatchObject({
    code: "stale",
  });
  expect((await quoting(world, "£48 a copy")).state).toBe("waiting");
  expect((await quoting(world, "£52 a copy")).state).toBe("cleared");

  world.clock.advance(HOUR);
  expect(await perform(world.app, saveSource, owner, { ...next, version: 2 })).toMatchObject({
    code: "sign_in_again",
  });
  must(await perform(world.app, withdrawSource, owner, { name: "price-list" }));
  expect((await quoting(world, "£52 a copy")).state).toBe("waiting");
  expect((await listSources(world.app)).sources).toMatchObject([
    { version: 2, current: false, by: "Odile Marsh" },
  ]);
});

test("a source can be a txt, Markdown, CSV or PDF file", async () => {
  const world = await open();
  const files = [
    new File(["\ufeffGilding £31 a copy"], "a.txt"),
    new File(["# Rates\n\nGilding £31\r\na copy"], "b.md"),
    new File(["item\nGilding £31 a copy\n"], "c.csv"),
    new File([pdfSaying("Gilding £31 a copy")], "d.PDF"),
  ];
  for (const file of files) {
    must(await perform(world.app, saveSource, world.as("odile"), { name: file.name, file }));
    expect((await quoting(world, "Gilding £31 a copy", file.name)).state, file.name).toBe("cleared");
  }
});

test("a file that cannot be read says why", async () => {
  const world = await open();
  const cases = [
    [new File(["x"], "rates.docx"), "txt, Markdown, CSV or PDF"],
    [new File([Buffer.from("£31", "latin1")], "rates.csv"), "not in UTF-8"],
    [new File(["not a PDF"], "rates.pdf"), "cannot be opened"],
    [new File([pdfSaying("")], "scan.pdf"), "has no text"],
    [new File([" "], "blank.txt"), "cannot be blank"],
    [new File(["x".repeat(2_000_001)], "long.txt"), "2,000,000 characters"],
  ] as const;
  for (const [file, words] of cases) {
    expect
      .soft(await perform(world.app, saveSource, world.as("odile"), { name: "rates", file }))
      .toMatchObject({ message: expect.stringContaining(words) });
  }
});
