import fc from "fast-check";
import { expect, test } from "vitest";
import { figureMarker } from "./mark-text";

const mark = figureMarker([
  { source: "a call", quote: "15% off", verified: false },
  { source: "price-list", quote: "£48 a copy", verified: true },
]);

test("ties a figure to its verified quote, and names what cannot be seen", () => {
  expect(mark("£48\u202e less 15%")).toEqual([
    { text: "£48", supportedBy: 1 },
    { text: "\u202e", hidden: "right-to-left override" },
    { text: " less " },
    { text: "15%", supportedBy: null },
  ]);
});

test("never drops, adds or reorders a character", () => {
  const parts = fc.constantFrom("£", "4", "8", "%", " ", "\n", "3 March", "\u200b", "\u202e", "😀", "é", "ﬁ");
  fc.assert(
    fc.property(fc.string({ unit: parts, maxLength: 40 }), (text) => {
      expect(
        mark(text)
          .map((piece) => piece.text)
          .join(""),
      ).toBe(text);
    }),
    { seed: 5, numRuns: 500 },
  );
});
