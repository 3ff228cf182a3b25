import Papa from "papaparse";

export const CSV_TYPE = "text/csv; charset=utf-8";

/** Without a byte-order mark, Excel reads UTF-8 as the system's own code page. */
export const CSV_START = "\uFEFF";

// A spreadsheet set to split on semicolons or tabs starts a new cell inside ours, so those places count too.
// Apostrophes already in front of a formula get one more, which is what makes the guard reversible.
const FORMULA = /(^|[;\t\r\n])(?=['" ]*[-=+@－＝＋＠])/g;
const GUARDED_FORMULA = /(^|[;\t\r\n])'(?=['" ]*[-=+@－＝＋＠])/g;

/** One row and its line end. An apostrophe goes before anything a spreadsheet would run as a formula. */
export function csvLine(cells: readonly string[]): string {
  return `${Papa.unparse([cells.map((cell) => cell.replace(FORMULA, "$1'"))])}\r\n`;
}

/** A whole file. To stream one, send `CSV_START` and then each `csvLine`. */
export function writeCsv(rows: readonly (readonly string[])[]): string {
  return CSV_START + rows.map(csvLine).join("");
}

/** A cell as it was before `csvLine` guarded it. */
export function unguardCell(cell: string): string {
  return cell.replace(GUARDED_FORMULA, "$1");
}
