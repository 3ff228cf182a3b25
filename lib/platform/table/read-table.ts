import { LIMITS } from "@/lib/contract/limits";
import { failure, type Outcome } from "@/lib/contract/outcome";
import type { TableChoices } from "@/lib/contract/table-file";
import { inWords } from "@/lib/contract/text";
import { findHeader, type IsHeading, type TableRow } from "./find-header";
import { readCsv } from "./read-csv";
import { readWorkbook, type Sheet } from "./read-workbook";
import { tooManyRows } from "./table-limits";

export type Table = {
  /** One for each column; all blank when the file has no header. */
  headings: string[];
  /** Those under the header that are not empty. A row may be shorter or longer than the header. */
  rows: TableRow[];
  /** The sheet that was read, and all that have rows. A CSV file has none. */
  sheet?: string;
  sheets: string[];
};

const ZIP = "504b0304";
const OLD_OFFICE = "d0cf11e0";

/** Reads a CSV or XLSX file. `isHeading` finds the header, the separator and the sheet among titles and notes. */
export async function readTable(
  bytes: Uint8Array,
  isHeading: IsHeading,
  choices: TableChoices = {},
): Promise<Outcome<Table>> {
  const read = await readSheets(bytes, isHeading, choices.encoding ?? "utf-8");
  if (!read.ok) return read;
  const filled = read.value.filter(({ rows }) => rows.length > 0);
  if (filled.length === 0) return failure("invalid", "The file is empty.");
  const sheets = filled.map(({ name }) => name).filter(Boolean);
  const [best] = filled
    .filter(({ name }) => !name || name === (choices.sheet ?? name))
    .map((sheet) => ({ ...sheet, ...findHeader(sheet.rows, isHeading) }))
    .toSorted((a, b) => b.known - a.known);
  if (!best)
    return failure(
      "invalid",
      `No sheet called "${choices.sheet}" has rows. Choose ${inWords(sheets, "or")}.`,
    );

  const rows = best.rows.slice(best.at + 1);
  if (rows.length === 0) return failure("invalid", "The file has a header but no rows under it.");
  if (rows.length > LIMITS.importRows) return tooManyRows();
  const headings = best.rows[best.at]?.cells ?? blankHeadings(rows);
  return { ok: true, value: { headings, rows, sheet: best.name || undefined, sheets } };
}

async function readSheets(
  bytes: Uint8Array,
  isHeading: IsHeading,
  encoding: string,
): Promise<Outcome<Sheet[]>> {
  if (bytes.length > LIMITS.requestBytes) {
    return failure("too_large", `An import takes a file of at most ${LIMITS.requestBytes / 1024 / 1024} MB.`);
  }
  const signature = Buffer.from(bytes.subarray(0, 4)).toString("hex");
  if (signature === ZIP) return readWorkbook(bytes);
  if (signature === OLD_OFFICE) {
    return failure(
      "invalid",
      "This is an old XLS workbook, or one with a password. Save it as plain XLSX or CSV.",
    );
  }
  const rows = readCsv(bytes, encoding, isHeading);
  return rows.ok ? { ok: true, value: [{ name: "", rows: rows.value }] } : rows;
}

function blankHeadings(rows: readonly TableRow[]): string[] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  return Array.from({ length: width }, () => "");
}
