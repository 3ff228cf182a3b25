import { expect, test } from "vitest";
import { prepareSource, quoteIsIn } from "./match-quote";

const source = prepareSource(
  "Our “standard” day rate\n  is £1,850 — it’s non-refundable. We can’t exceed £5 million,\tor 2 400 kr, or twenty-five pounds.\nTier 1 - 500 EUR plus VAT. Room 12.5 or 12. 料金は五千円です",
);

test.each([
  'Our "standard" day rate is £1,850',
  "£1,850-it's",
  " rate is\n£1,850 – it's ",
  "£5 million, or",
  "500 EUR",
  "12",
  "五千円",
])("%j is verified", (quote) => expect(quoteIsIn(source, quote)).toBe(true));

test.each([
  "£1,85",
  "850",
  "£1",
  "£1,",
  ",850",
  "ay rate",
  "day rat",
  "refundable",
  "We can",
  "exceed £5",
  "400 kr",
  "five pounds",
  "Room 12",
  "rate is £1,580",
  "",
  " \n",
])("%j is not", (quote) => expect(quoteIsIn(source, quote)).toBe(false));

test("a quote is found at the end of 2 MB, past places where it is cut", () => {
  const long = prepareSource(`${"£1,850 ".repeat(50)}${"filler ".repeat(300_000)}costs £1`);
  expect([quoteIsIn(long, "£1"), quoteIsIn(long, "ille")]).toEqual([true, false]);
});
