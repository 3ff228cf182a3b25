import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MUTATIONS } from "./mutations";

test("every promise has a guard to take out, and each is still where the table says", () => {
  expect(new Set(MUTATIONS.map(({ promise }) => promise)).size).toBe(11);
  const astray = MUTATIONS.filter(
    ({ file, swap, test: [testFile, name] }) =>
      readFileSync(file, "utf8").split(swap[0]).length !== 2 ||
      !readFileSync(testFile, "utf8").includes(name),
  );
  expect(astray).toEqual([]);
});
