import fc from "fast-check";
import { expect, test } from "vitest";
import { withoutQuotedHistory } from "./quoted-history";
import { fingerprint, numbersIn, similarity } from "./similarity";

const compare = (a: string, b: string) => similarity(fingerprint(a), fingerprint(b));
const LETTER =
  "Hi Ann, just checking whether you have had a chance to look at the proposal I sent over. The day rate is £1,850 and we could start on Monday at 9am. Let me know if you have any questions.";

test("a lightly reworded repeat matches", () => {
  const reworded = LETTER.replace("Hi", "Hello").replace("just ", "").replace("Let", "Do let");
  expect(compare(LETTER, reworded)).toBeGreaterThan(0.7);
  expect(numbersIn(reworded)).toBe(numbersIn(LETTER));
});

test("case, spacing, punctuation and invisible characters make no difference", () => {
  expect(compare(LETTER, LETTER.toUpperCase().replaceAll(" ", " \n").replaceAll("A", "A\u200b") + "!")).toBe(
    1,
  );
});

test.each([
  `On Mon, 4 Jan 2027 at 09:00, Bob <bob@example.com> wrote:\n> ${LETTER}`,
  `On Mon, 4 Jan 2027 at 09:00, Bob\r\n<bob@example.com> wrote:\r\n\r\n> ${LETTER}`,
  `Am 04.01.2027 um 09:00 schrieb Bob:\n${LETTER}`,
  `-----Original Message-----\n${LETTER}`,
  `________________________________\nFrom: Bob\nSent: Monday\nTo: Ann\nSubject: Rates\n\n${LETTER}`,
])("short replies over one thread differ: %#", (history) => {
  expect(withoutQuotedHistory(`Yes, go ahead.\n\n${history}`)).toBe("Yes, go ahead.");
  expect(compare(`Yes, go ahead.\n\n${history}`, `No, please wait.\n\n${history}`)).toBeLessThan(0.1);
});

test("inline answers, forwarded mail and prose about writing are kept", () => {
  expect(withoutQuotedHistory("On 4 Jan, Bob wrote:\n> One?\nYes\n> Two?\nNo")).toBe("Yes\nNo");
  for (const text of [
    "FYI\n---------- Forwarded message ---------\nFrom: Bob\nDate: Monday\nSubject: Rates\n\nNews",
    "On the whiteboard she wrote:\nlunch",
    "From: London\nDate: Monday\nSeat: 4",
  ]) {
    expect(withoutQuotedHistory(text)).toBe(text);
  }
});

test.each([
  ["ok", "no"],
  ["👍", "👎"],
  ["?", "!"],
  ["", "a"],
  ["> all quoted here", "> something else"],
])("%j matches itself and not %j", (a, b) => {
  expect([compare(a, a), compare(a, b)]).toEqual([1, 0]);
});

test.each([
  ["£1,850", "£1,580"],
  ["£1,850", "€1,850"],
  ["Monday", "Tuesday"],
  ["Monday", "next Monday"],
  ["9am", "9pm"],
  ["9am", "9:30am"],
  ["any", "two"],
])("changing %s to %s changes the numbers", (from, to) => {
  expect(numbersIn(LETTER.replace(from, to))).not.toBe(numbersIn(LETTER));
});

test("swapped prices change the numbers; a new spelling or quoted history does not", () => {
  expect(numbersIn("A £1, B £2")).not.toBe(numbersIn("A £2, B £1"));
  expect(numbersIn(`${LETTER.replace("£1,850", "GBP 1850.00")}\n> £99`)).toBe(numbersIn(LETTER));
});

test("similarity is the Jaccard index of the 5-grams", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", "c"), minLength: 5, maxLength: 200, size: "max" });
  const grams = (s: string) => new Set(Array.from({ length: s.length - 4 }, (_, i) => s.slice(i, i + 5)));
  fc.assert(
    fc.property(text, text, (a, b) => {
      const shared = [...grams(a)].filter((gram) => grams(b).has(gram)).length;
      expect(compare(a, b)).toBe(shared / new Set([...grams(a), ...grams(b)]).size);
    }),
    { seed: 4 },
  );
});
