import fc from "fast-check";
import { expect, test } from "vitest";
import { Ambiguity, RowFault } from "./cell-fault";
import { provenDateOrder, readDay, readLeave } from "./read-dates";

test.each([
  "2027-08-13",
  "2027/8/13",
  "2027-08-13T00:00:00Z",
  "13.08.2027",
  "8/13/27",
  "8/13/2027 12:00:00 AM",
  "13-Aug-27",
  "13th August 2027",
  "Aug 13, 2027",
])("reads %s", (cell) => expect(readDay(cell, undefined)).toBe("2027-08-13"));

test.each(["46612", "31/02/2027", "13/13/2027", "13 Aug", "13 Foo 2027", "by 2027-08-13", "2027-08-13?"])(
  "refuses %s",
  (cell) => expect(() => readDay(cell, "day-first")).toThrow(RowFault),
);

test("reads ranges and single days", () => {
  expect(readLeave("02/08/2027-13/08/2027; 24 Dec 2027, 2028-01-03 to 2028-01-04", "day-first")).toEqual([
    { from: "2027-08-02", to: "2027-08-13" },
    { from: "2027-12-24", to: "2027-12-24" },
    { from: "2028-01-03", to: "2028-01-04" },
  ]);
  expect(() => readLeave("2027-08-02 or 2027-08-13", undefined)).toThrow(RowFault);
});

test("the order is proved only by dates that agree", () => {
  expect(provenDateOrder(["02/08/2027", "13/08/2027", "2027-08-25"])).toBe("day-first");
  expect(provenDateOrder(["02/08/2027-08/13/2027"])).toBe("month-first");
  expect(provenDateOrder(["13/08/2027", "08/13/2027"])).toBeUndefined();
  expect(provenDateOrder(["2027-08-13-2027-08-25"])).toBeUndefined();
});

function readUnaided(cell: string): unknown {
  try {
    return readDay(cell, undefined);
  } catch (error) {
    return error instanceof Ambiguity ? "asked" : error;
  }
}

test("a date is read rightly or asked about, and never misread", () => {
  const day = fc.date({ min: new Date("2000-01-01"), max: new Date("2099-12-31"), noInvalidDate: true });
  fc.assert(
    fc.property(day, fc.constantFrom("en-GB", "en-US", "de-DE", "nl-NL"), (date, locale) => {
      const cell = date.toLocaleDateString(locale, { timeZone: "UTC" });
      const iso = date.toISOString().slice(0, 10);
      expect(readDay(cell, locale === "en-US" ? "month-first" : "day-first")).toBe(iso);
      const twoWays = date.getUTCDate() <= 12 && date.getUTCDate() !== date.getUTCMonth() + 1;
      expect(readUnaided(cell)).toBe(twoWays ? "asked" : iso);
    }),
    { seed: 3, numRuns: 300 },
  );
});
