import { expect, test } from "vitest";
import { PAGE_SIZE, pageAfter } from "./list-people";

test("a list in memory is paged to its end, and an unknown cursor starts again", () => {
  const all = Array.from({ length: 2 * PAGE_SIZE }, (_, n) => ({ id: `per_${n}` }));
  const first = pageAfter(all, undefined);
  expect(first.rows).toEqual(all.slice(0, PAGE_SIZE));
  expect(pageAfter(all, first.next)).toEqual({ rows: all.slice(PAGE_SIZE), next: undefined });
  expect(pageAfter(all, "gone")).toEqual(first);
});
