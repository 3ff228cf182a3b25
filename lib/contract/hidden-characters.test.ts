import { expect, test } from "vitest";
import { findHiddenCharacters } from "./hidden-characters";

test.each([
  "plain\ttext\r\nwith a\u00a0hard space",
  "👩\u200d👩\u200d👧 👩🏽\u200d💻 ❤\ufe0f ❤\ufe0f\u200d🔥 🏳\ufe0f\u200d🌈 1\ufe0f\u20e3 🇬🇧 ©\ufe0f",
  "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}",
  "مَرْحَبًا\u200f (Acme)\u200e ١٢٣",
  "\u200fשָׁלוֹם \u2066+44 20\u2069",
  "می\u200cخواهم ۱۲\u200cام PDF\u200cها",
  "क्\u200dष क्\u200cष ന്\u200d ශ්\u200dරී",
  "ภาษา\u200bไทย 葛\u{e0100}",
  "\ufeffstart",
])("%j is ordinary", (text) => expect(findHiddenCharacters(text)).toEqual([]));

test.each([
  ["a\u202eb", 1, 1, "right-to-left override"],
  ["שלום \u202e123", 5, 1, "right-to-left override"],
  ["שלום 1\u200f2", 6, 1, "right-to-left mark"],
  ["שלום\npay \u2067", 9, 1, "right-to-left isolate"],
  ["pa\u200b\u200by", 2, 2, "zero-width space"],
  ["pa\u200dy", 2, 1, "zero-width joiner"],
  ["می\u200c\u200c\u200cخ", 3, 2, "zero-width non-joiner"],
  ["🏴\u{e0068}\u{e0069}\u{e007f}", 2, 6, "tag character"],
  ["❤\ufe0f\ufe0f\ufe01", 2, 2, "variation selector"],
  ["1\ufe0f2", 1, 1, "variation selector"],
  ["a\u001b", 1, 1, "control character U+001B"],
  ["a\u3164", 1, 1, "invisible character U+3164"],
])("%j hides something", (text, index, length, name) => {
  expect(findHiddenCharacters(text)).toEqual([{ index, length, name }]);
});
