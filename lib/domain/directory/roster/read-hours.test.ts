import { expect, test } from "vitest";
import { RowFault } from "./cell-fault";
import { readHours } from "./read-hours";

test.each([
  ["Mon, Wed 9:00–17:30", { mon: ["09:00-17:30"], wed: ["09:00-17:30"] }],
  [
    "Sunday to Monday: 9am - 12pm and 2pm-6.30pm",
    { sun: ["09:00-12:00", "14:00-18:30"], mon: ["09:00-12:00", "14:00-18:30"] },
  ],
  ["Fri 22:00-06:00; weekends 10-16", { fri: ["22:00-06:00"], sat: ["10:00-16:00"], sun: ["10:00-16:00"] }],
])("reads %s", (cell, hours) => expect(readHours(cell)).toEqual(hours));

test.each([
  "09:00-17:00",
  "Mon-Fri",
  "Mon 9-5",
  "Mon 9:00-5:00",
  "Mon 2-6pm",
  "Mon 9-17 GMT",
  "Most days 9-17",
])("refuses %s rather than guess", (cell) => expect(() => readHours(cell)).toThrow(RowFault));
