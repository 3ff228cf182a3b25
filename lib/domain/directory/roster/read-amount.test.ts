import fc from "fast-check";
import { expect, test } from "vitest";
import { Ambiguity, RowFault } from "./cell-fault";
import { provenDecimalMark, readAmount } from "./read-amount";

test.each([
  ["5000", "5000.00", "GBP"],
  ["£5,000.5", "5000.50", "GBP"],
  ["5.000,00", "5000.00", "GBP"],
  ["1,250,000", "1250000.00", "GBP"],
  ["5 000,25 €", "5000.25", "EUR"],
  ["CHF 5'000.-", "5000.00", "CHF"],
  ["₹1,25,000.00", "125000.00", "INR"],
  ["$20 usd", "20.00", "USD"],
  ["５０００ JPY", "5000", "JPY"],
  ["0.125 KWD", "0.125", "KWD"],
])("reads %s", (cell, amount, currency) => {
  expect(readAmount(cell, "GBP", undefined)).toEqual({ amount, currency });
});

test.each(["0", "-5", "(500)", "5k", "5E+03", "1,23,4", "12.3456", "$20", "£20 EUR", "20 ABC", "lots"])(
  "refuses %s",
  (cell) => expect(() => readAmount(cell, "GBP", "point")).toThrow(RowFault),
);

test.each(["5,000", "5.000", "£12,500"])("does not guess at %s", (cell) => {
  expect(() => readAmount(cell, "GBP", undefined)).toThrow(Ambiguity);
});

test("only an amount with two marks proves which is which", () => {
  expect(provenDecimalMark(["5.000", "1.250,50"])).toBe("comma");
  expect(provenDecimalMark(["5.000", "12.5"])).toBeUndefined();
  expect(provenDecimalMark(["1,250.50", "1.250,50"])).toBeUndefined();
});

test("reads whatever a spreadsheet writes in any of these locales", () => {
  const locale = fc.constantFrom("en-GB", "de-DE", "fr-FR", "de-CH", "en-IN", "pl-PL");
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 2e9 }), locale, (pence, where) => {
      const cell = (pence / 100).toLocaleString(where, { minimumFractionDigits: 2 }).replace(/\s/g, " ");
      expect(readAmount(cell, "GBP", undefined).amount).toBe((pence / 100).toFixed(2));
    }),
    { seed: 3, numRuns: 500 },
  );
});
