import { expect, test } from "vitest";
import { ENTRY_TYPES } from "@/lib/contract/entries/catalogue";
import { difference } from "./difference";
import { openEntry } from "./open-entry";
import { plainText, tellEntry } from "./tell-entry";

function tell(type: string, data?: object) {
  const leaf = { index: 1, type, actor: "system", facts: {}, details: [{ subject: "x", hash: "" }] };
  const details = data ? [Buffer.from(JSON.stringify({ data }))] : [];
  return tellEntry(openEntry(Buffer.from(JSON.stringify(leaf)), details), new Map());
}

test("every type has a whole sentence even with its details erased, and so has an unknown one", () => {
  for (const type of [...Object.keys(ENTRY_TYPES), "from.the_future"]) {
    expect(plainText(tell(type).sentence)).toMatch(/^(?!.*undefined)[^{}]{10,}$/);
  }
  expect(plainText(tell("scope.created").sentence)).toBe("Countersign created the scope [erased]");
});

test("a value that looks like a placeholder stays text, and words are quoted once", () => {
  const told = tell("scope.created", { name: "{actor}", reason: "Needed", words: "Needed" });
  expect(plainText(told.sentence)).toBe("Countersign created the scope {actor}");
  expect(told).toMatchObject({ quotations: ["Needed"], erased: false });
});

test("a difference names only what changed, in words", () => {
  const classes = [
    { name: "Prices", people: 1 },
    { name: "Dates", people: 1 },
  ];
  const before = { timeZone: "Europe/London", tags: ["a"], active: true, classes };
  const after = { tags: ["a", "b"], active: true, classes: classes.with(1, { name: "Dates", people: 2 }) };
  expect(difference(before, after)).toEqual([
    { field: "Time zone", before: "Europe/London", after: "" },
    { field: "Tags", before: "a", after: "a, b" },
    { field: "Classes › Dates › people", before: "1", after: "2" },
  ]);
});
