import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { csvLine, unguardCell, writeCsv } from "./csv";

const cell = fc.string({ unit: fc.constantFrom(..."=+-@'\",; \t\r\na1＝".split("")) });

test("writes a byte-order mark, quotes where needed and Windows line ends", () => {
  expect(writeCsv([["Name"], ['Ó "Jo", Jr'], ["=1+1"]])).toBe('\uFEFFName\r\n"Ó ""Jo"", Jr"\r\n\'=1+1\r\n');
});

test("no cell starts a formula, whichever separator the spreadsheet splits on", () => {
  fc.assert(
    fc.property(fc.array(cell, { minLength: 2 }), fc.constantFrom(",", ";", "\t"), (cells, delimiter) => {
      const line = csvLine(["first", ...cells]);
      const seen = Papa.parse<string[]>(line, { delimiter, newline: "\r\n" }).data.flat();
      expect(seen.filter((text) => /^ *[-=+@＝]/.test(text))).toEqual([]);
    }),
    { seed: 3, numRuns: 1000 },
  );
});

test("every cell can be read back exactly", () => {
  fc.assert(
    fc.property(fc.array(cell, { minLength: 2 }), (cells) => {
      const [row] = Papa.parse<string[]>(csvLine(cells), { delimiter: ",", newline: "\r\n" }).data;
      expect(row?.map(unguardCell)).toEqual(cells);
    }),
    { seed: 3, numRuns: 1000 },
  );
});
