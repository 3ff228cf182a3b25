import { unzipSync } from "fflate";
import readXlsxFile, { type CellValue } from "read-excel-file/node";
import { failure, type Outcome } from "@/lib/contract/outcome";
import type { TableRow } from "./find-header";
import { MOST_COLUMNS, tooManyColumns } from "./table-limits";
import { readCell } from "./tidy-cell";

const MOST_UNPACKED_MB = 250;

export type Sheet = { name: string; rows: TableRow[] };

/** Each sheet's rows that are not empty, with every cell as text. */
export async function readWorkbook(bytes: Uint8Array): Promise<Outcome<Sheet[]>> {
  try {
    if (unpackedBytes(bytes) > MOST_UNPACKED_MB * 1024 * 1024) {
      return failure(
        "too_large",
        `The workbook unpacks to over ${MOST_UNPACKED_MB} MB. Save the sheet as CSV.`,
      );
    }
    const sheets = await readXlsxFile(Buffer.from(bytes));
    if (sheets.some(({ data }) => (data[0]?.length ?? 0) > MOST_COLUMNS)) return tooManyColumns();
    const value = sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data
        .map((cells, index) => ({ number: index + 1, cells: cells.map(cellText) }))
        .filter(({ cells }) => cells.some(Boolean)),
    }));
    return { ok: true, value };
  } catch {
    return failure(
      "invalid",
      "The file is damaged, or is not an XLSX workbook. Save it again as XLSX or CSV.",
    );
  }
}

function unpackedBytes(zip: Uint8Array): number {
  let total = 0;
  unzipSync(zip, {
    filter({ originalSize }) {
      total += originalSize;
      return false;
    },
  });
  return total;
}

function cellText(cell: CellValue | null): string {
  if (cell === null) return "";
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  if (typeof cell === "number") return numberText(cell);
  return readCell(String(cell));
}

/** The 15 digits that a spreadsheet shows. A fourth decimal keeps 1.125 from looking like thousands. */
function numberText(number: number): string {
  return String(Number(number.toPrecision(15))).replace(/\.\d{3}$/, "$&0");
}
