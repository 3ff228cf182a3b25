import { expect, test } from "vitest";
import { findFigures } from "@/lib/domain/door/text/figures";
import { supportFor } from "./match-figures";

test.each([
  ["£1,850", ["€1,850", "£185 or GBP 1850.00"], 1],
  ["£10", ["10%", "€10", "£110"], null],
  ["five grand", ["£15,000", "£5k"], 1],
  ["£5k", ["five grand"], null],
  ["14 March", ["15 March 2027", "2027-03-14"], 1],
  ["14 March 2027", ["14 March"], 0],
  ["14 March 2027", ["14 March", "March 14, 2027"], 1],
  ["14 March 2027", ["14 March 2028", "March 2027"], null],
  ["01/02/2027", ["1 February 2027", "2 January 2027", "02/01/2027", "1 February"], null],
  ["01/02/2027", ["on 01/02/2027"], 0],
  ["1 February", ["01/02/2027"], null],
  ["£1", [], null],
])("%s among %j", (text, quotes, index) => {
  expect(findFigures(text).map((figure) => supportFor(figure, quotes.map(findFigures)))).toEqual([index]);
});
