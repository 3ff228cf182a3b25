import Papa from "papaparse";
import { type Failure, failure, invalidField, type Outcome } from "@/lib/contract/outcome";
import { findHeader, HEADER_SEARCH_ROWS, type IsHeading, type TableRow } from "./find-header";
import { MOST_COLUMNS, MOST_FILLED_ROWS, tooManyColumns, tooManyRows } from "./table-limits";
import { readCell } from "./tidy-cell";

const SEPARATORS = [",", ";", "\t", "|"];
const SAMPLE_CHARACTERS = 64_000;

/** The rows that are not empty. */
export function readCsv(bytes: Uint8Array, encoding: string, isHeading: IsHeading): Outcome<TableRow[]> {
  const decoded = decode(bytes, encoding);
  if (!decoded.ok) return decoded;
  // Excel takes a first line such as "sep=;" as an instruction, and does not count it as a row.
  const text = decoded.value.replace(/\r\n?/g, "\n").replace(/^"?sep=."?\n/i, "");
  const { rows, fault } = splitRows(text, chooseSeparator(text, isHeading), MOST_FILLED_ROWS);
  return fault ?? (rows.length > MOST_FILLED_ROWS ? tooManyRows() : { ok: true, value: rows });
}

function decode(bytes: Uint8Array, encoding: string): Outcome<string> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    // Only as a stream does Node 20 give windows-1252 its euro sign and curly quotes.
    return { ok: true, value: decoder.decode(bytes, { stream: true }) + decoder.decode() };
  } catch {
    const message = `The file is not ${encoding.toUpperCase()} text. Save it as "CSV UTF-8" or XLSX, or say which encoding it has.`;
    return invalidField("encoding", message);
  }
}

/** Counting separators goes wrong under a title or with lists in cells, so the header decides. */
function chooseSeparator(text: string, isHeading: IsHeading): string {
  const tried = SEPARATORS.map((separator) => {
    const { rows } = splitRows(text.slice(0, SAMPLE_CHARACTERS), separator, HEADER_SEARCH_ROWS);
    const { at, known } = findHeader(rows, isHeading);
    const width = rows[Math.max(at, 0)]?.cells.length ?? 0;
    const alike = width > 1 ? rows.filter(({ cells }) => cells.length === width).length : 0;
    return { separator, known, alike };
  });
  return tried.toSorted((a, b) => b.known - a.known || b.alike - a.alike)[0]?.separator ?? ",";
}

function splitRows(text: string, delimiter: string, most: number): { rows: TableRow[]; fault?: Failure } {
  const rows: TableRow[] = [];
  let fault: Failure | undefined;
  let number = 0;
  // People type a space after the separator, which would hide an opening quote from the parser.
  const quotedCell = new RegExp(`(^|[\\n${delimiter}]) *("[^"]*(?:""[^"]*){0,9999}")`, "g");
  Papa.parse<string[]>(text.replace(quotedCell, "$1$2"), {
    delimiter,
    newline: "\n",
    fastMode: false,
    step({ data, errors }, parser) {
      number += 1;
      if (errors.length > 0) fault = brokenQuote(number);
      else if (data.slice(MOST_COLUMNS).some(Boolean)) fault = tooManyColumns();
      const cells = data.slice(0, MOST_COLUMNS).map(readCell);
      if (cells.some(Boolean)) rows.push({ number, cells });
      if (fault || rows.length > most) parser.abort();
    },
  });
  return { rows, fault };
}

function brokenQuote(row: number): Failure {
  return failure(
    "invalid",
    `Row ${row} has a cell whose quotation marks (") do not pair up. Correct that cell.`,
  );
}
