import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findFigures } from "./figures";

const values = (text: string) => findFigures(text).map(({ value }) => value);

describe("prices and percentages", () => {
  test.each(
    Object.entries({
      "GBP 1850": [
        "£1,850",
        "GBP 1850.00",
        "1.850,00 £",
        "1850gbp",
        "£1.85k",
        "£ 1 850",
        "£１，８５０",
        "£1,8\u200b50",
        "£١٬٨٥٠",
        "one thousand eight hundred and fifty pounds",
        "eighteen hundred and fifty quid",
      ],
      "EUR 1850": ["€1,850", "EUR 1.850", "1 850 €", "1\u202f850,00\u00a0€", "1.850,- €", "1850 euros"],
      "GBP 1.459": ["£1.459"],
      "GBP 0.85": ["85p", "£0.85", "£.85", "eighty-five pence"],
      "INR 125000": ["₹1,25,000", "Rs. 1.25 lakh", "१२५००० रुपये"],
      "USD 1500000": [
        "$1.5m",
        "US$1,500,000",
        "one and a half million dollars",
        "one point five million dollars",
      ],
      "USD 500000": ["half a million dollars"],
      "USD 9007199254740993.01": ["$9,007,199,254,740,993.01"],
      "CAD 300": ["C$300", "$300 CAD"],
      "AUD 7": ["A$7", "AU$7"],
      "BRL 7": ["R$ 7"],
      "CHF 1450.5": ["CHF 1’450.50"],
      "AED 500": ["٥٠٠ درهم"],
      "TRY 20": ["TRY 20", "₺20"],
      "5000": ["five grand"],
      "12.5%": ["12.5%", "12,5 %", "twelve and a half per cent", "1250 basis points"],
      "1.125%": ["1.125%"],
    }).flatMap(([value, spellings]) => spellings.map((text) => [text, value])),
  )("%s is %s", (text, value) => {
    expect(findFigures(`Café… it is ${text}, I think.`)).toMatchObject([{ text, value }]);
  });

  test.each([
    ["item 3 £20", ["GBP 20"]],
    ["20 € 30 €", ["EUR 20", "EUR 30"]],
    ["20€ 30 seats", ["EUR 20"]],
    ["£10,£20", ["GBP 10", "GBP 20"]],
    ["£10–20 or 5-8%", ["GBP 10", "GBP 20", "5%", "8%"]],
    ["£5-10k or 2-3 million euros", ["GBP 5000", "GBP 10000", "EUR 2000000", "EUR 3000000"]],
    ["£500-2k", ["GBP 500", "GBP 2000"]],
    ["£5 more", ["GBP 5"]],
    ["A. Cloth: £48\nB. Leather: £90\nM. Dupont", ["GBP 48", "GBP 90"]],
    ["£5\nmillion or £2\nbn", ["GBP 5000000", "GBP 2000000000"]],
    ["640 plus VAT", ["640"]],
    ["2027-03-14 500 EUR", ["2027-03-14", "EUR 500"]],
    ["14 March 2027 EUR 500", ["2027-03-14", "EUR 500"]],
    ["on 14 March 2000 euros went", ["--03-14", "EUR 2000"]],
    ["in March 15% left", ["15%"]],
    ["£1,85,0", ["GBP 1,85,0"]],
  ])("%s", (text, expected) => expect(values(text)).toEqual(expected));

  test("every locale's spelling of an amount has the same value", () => {
    const locales = fc.constantFrom(
      "en-GB",
      "de-DE",
      "fr-FR",
      "en-IN",
      "de-CH",
      "es-ES",
      "nl-NL",
      "ar-EG",
      "sv-SE",
    );
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 2e9 }), locales, (cents, locale) => {
        const text = new Intl.NumberFormat(locale, { style: "currency", currency: "EUR" }).format(
          cents / 100,
        );
        expect(values(text)).toEqual([`EUR ${cents / 100}`]);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("dates", () => {
  test.each(
    Object.entries({
      "2027-03-14": [
        "14 March 2027",
        "March 14th, 2027",
        "14th of Mar. 2027",
        "2027-03-14",
        "14/03/2027",
        "3/14/27",
        "14.03.2027",
        "14-Mar-27",
        "14MAR2027",
        "14. März 2027",
        "14 de marzo de 2027",
        "2027年3月14日",
      ],
      "--05-01": ["1 May", "May 1st", "first of May", "1 may"],
      "2027-03": ["March 2027"],
      "01/02/2027": ["01/02/2027", "1/2/27"],
      "2027-02-02": ["02/02/2027"],
      "--02-15": ["15/02"],
    }).flatMap(([value, spellings]) => spellings.map((text) => [text, value])),
  )("%s is %s", (text, value) => {
    expect(findFigures(`Due by ${text}.`)).toMatchObject([{ kind: "date", text, value }]);
  });

  test("a time after a date is not part of it", () => {
    expect(values("14 March 10:30, 2027-03-15T09:00Z")).toEqual(["--03-14", "2027-03-15"]);
  });
});

test.each([
  "room 4.12 at 10:30",
  "v11.4.2 on 10.10.12.25",
  "1080p at 3p.m.",
  "try 2 cars 40 times",
  "option 2 may be best",
  "12k views, 45m long",
  "sort code 12-03-25",
  "31/31/2027",
  "30 February",
  "3/5 and 24/7",
  "a pounding 3 europeans heard",
])("%s has no figure", (text) => expect(values(text)).toEqual([]));

test("figures are in order, apart, and point at their own text", () => {
  const pieces = fc.constantFrom(
    ..."£|€| |1|20|2027|,|.|-|/|%|k|March|é|\u200b|ß|😀|５|two|EUR|\n".split("|"),
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 30, size: "max" }), (parts) => {
      const text = parts.join("");
      let end = 0;
      for (const figure of findFigures(text)) {
        expect(figure.start).toBeGreaterThanOrEqual(end);
        expect(text.slice(figure.start, figure.end)).toBe(figure.text);
        expect(figure.text).toMatch(/^\S(?:.*\S)?$/s);
        end = figure.end;
      }
    }),
    { seed: 2, numRuns: 3000 },
  );
});

test.each(["1", " ", "1,", "one "])("a price is found after 500 KB of %j", (unit) => {
  expect(values(`${unit.repeat(500_000 / unit.length)}; £5`)).toEqual(["GBP 5"]);
});
