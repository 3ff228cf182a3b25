/** `number` is the row's number in a spreadsheet, counting from 1. */
export type TableRow = { number: number; cells: string[] };

export type IsHeading = (cell: string) => boolean;

/** Titles and export details may fill this many rows above the header. */
export const HEADER_SEARCH_ROWS = 50;

/** `at` is -1 for a table without a header; `known` counts the headings that were recognised. */
export type Header = { at: number; known: number };

/** The row with most known headings, else the first of the widest rows, unless that one holds data. */
export function findHeader(rows: readonly TableRow[], isHeading: IsHeading): Header {
  const top = rows.slice(0, HEADER_SEARCH_ROWS).map(({ cells }) => cells.filter(Boolean));
  const known = top.map((cells) => (holdsData(cells) ? 0 : cells.filter(isHeading).length));
  const most = Math.max(0, ...known);
  if (most > 0) return { at: known.indexOf(most), known: most };
  const widest = Math.max(...top.map((cells) => cells.length));
  const at = top.findIndex((cells) => cells.length === widest);
  return { at: top.slice(0, at + 1).some(holdsData) ? -1 : at, known: 0 };
}

/** An address, a long number or a domain is never a heading. */
function holdsData(cells: readonly string[]): boolean {
  return cells.some((cell) => /\S@\S|^[+(\d][\d ()-]{6,}$|^@?[a-z\d-]+(\.[a-z\d-]+)+$/.test(cell));
}
