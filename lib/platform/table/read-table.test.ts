import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { LIMITS } from "@/lib/contract/limits";
import { must } from "@/lib/contract/outcome";
import { workbook } from "@/test/workbook";
import { readTable } from "./read-table";

const isHeading = (cell: string) => /^(name|email)$/i.test(cell);
const read = (file: string | Uint8Array, choices = {}) => readTable(Buffer.from(file), isHeading, choices);
const cellsOf = async (file: string | Uint8Array, choices = {}) =>
  must(await read(file, choices)).rows.map(({ cells }) => cells.filter(Boolean));

describe("CSV", () => {
  test.each([
    ["a byte-order mark", '\uFEFFName,Email\r\n"Roy, Zoé",z@a.example\r\n'],
    ["semicolons", "Name;Email\nRoy, Zoé;z@a.example"],
    ["tabs", "Name\tEmail\nRoy, Zoé\tz@a.example"],
    ["a separator line", "sep=;\r\nName;Email\r\nRoy, Zoé;z@a.example"],
    ["mixed line ends", 'Name,Email\r\r\n"Roy, Zoé",z@a.example\n'],
    ["a space before a quote", 'Email, Name\n, "Roy, Zoé", z@a.example'],
    ["a title full of commas", "Staff, north, south, east\n;\nName;Email\nRoy, Zoé;z@a.example\n;\n"],
    ["a row of groups above", 'Who,Contact\nName,Email\n"Roy, Zoé",z@a.example'],
    ["loose accents and invisible marks", 'Name,Email\n"Roy,\u00A0Zoe\u0301\0",\u202Az@a.example\u202C'],
    ["no header", '"Roy, Zoé";z@a.example'],
  ])("reads a file with %s", async (_, file) => {
    expect(await cellsOf(file)).toEqual([["Roy, Zoé", "z@a.example"]]);
  });

  test("numbers rows as a spreadsheet does", async () => {
    const { rows } = must(await read('List\n\nName,Email\n"A\nB",a@a.example\n\nC,c@a.example'));
    expect(rows.map(({ number }) => number)).toEqual([4, 6]);
  });

  test("keeps the first line of a bare list", async () => {
    expect(await cellsOf("spam.example\na@a.example\n")).toEqual([["spam.example"], ["a@a.example"]]);
  });

  test("asks for the encoding rather than garble a name", async () => {
    const bytes = Buffer.from("Name\nO\x92Neill \x80 Zo\xEB", "latin1");
    expect(await read(bytes)).toMatchObject({
      ok: false,
      fields: { encoding: expect.stringContaining("UTF-8") },
    });
    expect(await cellsOf(bytes, { encoding: "windows-1252" })).toEqual([["O’Neill € Zoë"]]);
    const wide = Buffer.from("\uFEFFName\tEmail\r\nZoë\tz@a.example", "utf16le");
    expect(await cellsOf(wide, { encoding: "utf-16le" })).toEqual([["Zoë", "z@a.example"]]);
  });
});

describe("XLSX", () => {
  const book = workbook({
    Notes: [["Ask Jo"], ["before changing"]],
    People: [["Staff"], [], ["Name", "Email"], ["Zoé", 0.1 + 0.2, 1.125, true, new Date("2027-08-02")]],
  });

  test("finds the sheet and its header, and gives each cell as text that has one reading", async () => {
    expect(must(await read(book))).toMatchObject({
      sheet: "People",
      sheets: ["Notes", "People"],
      rows: [{ number: 4, cells: ["Zoé", "0.3", "1.1250", "true", "2027-08-02"] }],
    });
  });

  test("reads the sheet that is asked for", async () => {
    expect(await cellsOf(book, { sheet: "Notes" })).toEqual([["before changing"]]);
    expect(await read(book, { sheet: "Staff" })).toMatchObject({
      message: expect.stringContaining("Notes or People"),
    });
  });

  test("refuses one that would unpack to far too much, without unpacking it", async () => {
    const zip = Buffer.from(zipSync({ "xl/workbook.xml": new Uint8Array(1000) }, { level: 0 }));
    const unpackedSizeAt = zip.indexOf("PK\x01\x02", 0, "latin1") + 24;
    zip.writeUInt32LE(2 ** 30, unpackedSizeAt);
    expect(await read(zip)).toMatchObject({ code: "too_large" });
  });
});

test.each([
  ["nothing", "", "invalid", "empty"],
  ["only a header", "Name,Email\n,\n", "invalid", "no rows"],
  ["an unclosed quote", 'Name,Email\nA,a@a.example\n"B,b@a.example\nC,c@a.example', "invalid", "Row 3"],
  ["an old workbook", Buffer.from("d0cf11e0a1b11ae1", "hex"), "invalid", "XLS"],
  ["half a workbook", workbook({ A: [["Name"]] }).subarray(0, 200), "invalid", "damaged"],
  ["too many columns", "a,".repeat(600), "too_large", "500 columns"],
  ["too many bytes", Buffer.alloc(LIMITS.requestBytes + 1), "too_large", "30 MB"],
])("refuses %s, and says why", async (_, file, code, cause) => {
  expect(await read(file)).toMatchObject({ ok: false, code, message: expect.stringContaining(cause) });
});

test.each(['""', " ", "a."])("survives a cell of millions of %j", async (unit) => {
  const { rows } = must(await read(`Name,Notes\nZoé,"${unit.repeat(10_000_000)}"`));
  expect(rows[0]?.cells[0]).toBe("Zoé");
});

test("takes as many rows as the limit, and not one more", async () => {
  const full = `Title\n\nName\n${"a\n".repeat(LIMITS.importRows)}`;
  expect(must(await read(full)).rows.length).toBe(LIMITS.importRows);
  expect(await read(`${full}a`)).toMatchObject({
    code: "too_large",
    message: expect.stringContaining("100,000"),
  });
});
