import { expect, test } from "vitest";
import { DispatchWord, hashDispatchWord } from "./dispatch-word";

const hash = hashDispatchWord("Marmalade");

test("the stored form is salted and does not hold the word", () => {
  expect(hash.toLowerCase()).not.toContain("marmalade");
  expect(hashDispatchWord("Marmalade")).not.toBe(hash);
});

test.each([
  ["Send it. MARMALADE!", true],
  ["marmalade", true],
  ["yes", false],
  ["marmalades", false],
  ["marmalado", false],
  [hash, false],
])("hearing %j gives %s", (message, said) => {
  const word = new DispatchWord(hash);
  word.hear(message);
  expect(word.said).toBe(said);
});

test("a protected function runs only while the latest message holds the word", () => {
  const word = new DispatchWord(hash);
  const send = word.protect((to: string) => `sent to ${to}`);
  expect(() => send("Sam")).toThrow(/needs the dispatch word/);
  word.hear("marmalade");
  expect(send("Sam")).toBe("sent to Sam");
  word.hear("and the next one, yes");
  expect(() => send("Chris")).toThrow(/needs the dispatch word/);
});

test.each(["yes", "two words", "Approved", ""])("%j cannot be the word", (word) => {
  expect(() => hashDispatchWord(word)).toThrow(/dispatch word/);
});

test("the word itself is not taken for its hash, nor repeated", () => {
  expect(() => new DispatchWord("marmalade")).toThrow(
    "Give the hash that hashDispatchWord made, not the word.",
  );
});
