import { expect, test } from "vitest";
import { formatRelative, formatTime } from "./format-time";

test.each([
  [0, "just now"],
  [-59, "just now"],
  [59, "in under a minute"],
  [-60, "1 min ago"],
  [3599, "in 59 min"],
  [4 * 3600 - 1, "in 3 h"],
  [48 * 3600 - 1, "in 47 h"],
  [-48 * 3600, "2 days ago"],
  [72 * 3600 - 1, "in 3 days"],
  [60 * 3600, "in 2 days 12 h"],
  [200 * 3600, "in 8 days"],
])("%i seconds from now reads %s", (seconds, words) => {
  expect(formatRelative(new Date(seconds * 1000), 0)).toBe(words);
});

test("a time is given in the viewer's zone, and names it", () => {
  const at = new Date("2027-06-30T23:30:00Z");
  expect(formatTime(at, "Europe/London")).toBe("1 Jul 2027, 00:30 BST");
  expect(formatTime(at, "UTC")).toBe("30 Jun 2027, 23:30 UTC");
  expect(formatTime(at, "Europe/London", "date")).toBe("1 Jul 2027");
});
