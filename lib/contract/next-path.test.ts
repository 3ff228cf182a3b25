import fc from "fast-check";
import { expect, test } from "vitest";
import { nextPath } from "./next-path";

test("a page of this site is kept whole", () => {
  expect(nextPath("/inbox/drf_1?scope=spend&q=a%20b#evidence")).toBe(
    "/inbox/drf_1?scope=spend&q=a%20b#evidence",
  );
});

test.each([
  undefined,
  ["/record"],
  "https://elsewhere.example/",
  "//elsewhere.example",
  "/\\elsewhere.example",
  "/\t/elsewhere.example",
  "/.//elsewhere.example",
  "/a/..//elsewhere.example",
  "javascript:alert(1)",
  "/sign-in?next=/sign-in",
  "/sign-in/link?token=somebody-elses",
  `/${"a".repeat(3000)}`,
])("%j leads to the inbox", (asked) => {
  expect(nextPath(asked)).toBe("/inbox");
});

test("nothing leads off the site", () => {
  const piece = fc.constantFrom(
    "/",
    "\\",
    ".",
    "..",
    "%2e",
    "%2f",
    "\t",
    "\n",
    "@",
    ":",
    "?",
    "#",
    "x.example",
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
      const path = nextPath(`/${pieces.join("")}`);
      expect(new URL(path, "https://gate.example").origin).toBe("https://gate.example");
      expect(nextPath(path)).toBe(path);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
