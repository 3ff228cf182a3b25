import { expect, test } from "vitest";
import { nameKey, signOffNames } from "./sign-off";

test("a key is blind to case, accents, punctuation and spacing", () => {
  expect(nameKey(" Zoë  O’Neil-Sø\u200brensen ")).toBe(nameKey("ZOE ONEIL SORENSEN"));
  expect(nameKey("Ann Lee")).not.toBe(nameKey("Anna Lee"));
});

test.each([
  "Done.\n\nRegards,\nPriya Shah",
  "Done.\r\n\r\nKind regards\r\n\r\npriya shah\r\nFinance Director\r\n020 7946 0321",
  "Done.\nBest wishes,\n**Dr. Priya Shah** | Finance",
  "Done.\n\n— Priya Shah",
  "All done. — Priya Shah",
  "All done — Priya Shah",
  "Done.\n-- \nPriya Shah, Director",
  "All done. Thanks, Priya Shah",
  "All done, thanks, Priya Shah.",
  "Done.\n\nPriya Shah\nFinance Director",
  "Done.\nPriya K. Shah",
  "Sent on behalf of Priya Shah.",
  "sent on behalf of priya shah",
  "Hello. This is Priya Shah from accounts.",
  "Hi, Priya Shah here. Please pay.",
  "Done.\n\nRegards,\nPri\u200bya Sháh\n\n> earlier",
  `Done.\n\nRegards,\nPriya Shah\n${"small print\n".repeat(50)}`,
  `Done.\n\nRegards,\nPriya Shah\n\n${Array.from({ length: 30 }, (_, i) => `Office ${"A".repeat(i + 1)}`).join("\n\n")}`,
])("%j is from Priya Shah", (text) => expect(signOffNames(text)).toContain("priyashah"));

test("a first name alone is a candidate, but not as part of another name", () => {
  expect(signOffNames("Done.\n\nCheers,\nPriya")).toEqual(["priya"]);
  expect(signOffNames("Done.\n\nCheers,\nPriya Patel")).toEqual(["priyapatel"]);
});

test.each([
  "Hi Priya,\n\nThe report is ready.",
  "Priya\n\nThe report is ready.",
  "Thanks, Priya\n\nThe report is ready.",
  "Thanks, Priya, that helps.",
  "Thanks Priya!",
  "Thanks!\nPriya, could you look?",
  "I asked Priya Shah to look.",
  "This is Priya's report.",
  "Present:\n- Tom\n- Priya",
  "Noted.\n\nOn 4 Jan, Priya wrote:\n> Regards,\n> Priya",
  "See below.\n\nBegin forwarded message:\nRegards,\nPriya",
])("%j is not from Priya", (text) => {
  expect(signOffNames(text).filter((key) => key === "priya" || key === "priyashah")).toEqual([]);
});
