import { expect, test } from "vitest";
import { z } from "zod";
import { parseInput } from "./outcome";

const count = z.int().min(1).max(1_000_000);

test.each([
  [count, 0, "Give a number of at least 1"],
  [count, 2_000_000, "Give a number of at most 1,000,000"],
  [count, 1.5, "Give a whole number"],
  [z.string().max(3), "four", "Give at most 3 characters"],
  [z.int().min(1, "Its own words"), 0, "Its own words"],
])("a value out of range is named in plain words (%#)", (schema, value, message) => {
  expect(parseInput<unknown>(schema, value)).toMatchObject({ code: "invalid", message });
});
