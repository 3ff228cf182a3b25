import { expect, test } from "vitest";
import { typedAmount } from "./typed-amount";

test.each([
  [" 8,000 ", "GBP", "8000"],
  ["£5,000.50", "GBP", "5000.50"],
  ["5000 gbp", "GBP", "5000"],
  ["$ 20", "CAD", "20"],
  ["20 €", "eur", "20"],
])("%j in %s is %s", (text, currency, amount) => {
  expect(typedAmount(text, currency)).toBe(amount);
});

test.each(["€500", "500 USD", "8,50", "-5", "£5k", ".5", "5 000", ""])(
  "%j is left to be refused as pounds",
  (text) => {
    expect(typedAmount(text, "GBP")).toBe(text);
  },
);
