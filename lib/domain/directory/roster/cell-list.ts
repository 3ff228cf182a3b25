// A comma between digits belongs to an amount, as in "spend up to 5,000".
const ITEM = /\s*(?:"((?:[^"]|"")*)"(?=\s*(?:[,;|\n]|$))|((?:[^,;|\n]|(?<=\d),(?=\d))+))/g;

/** The items of a cell such as `pricing, spend; "sales, north"`. */
export function splitList(cell: string): string[] {
  return Array.from(cell.matchAll(ITEM), ([, inQuotes, bare = ""]) =>
    (inQuotes?.replaceAll('""', '"') ?? bare).trim(),
  ).filter(Boolean);
}

export function joinList(items: readonly string[]): string {
  return items.map((item) => (/[,;|"]/.test(item) ? `"${item.replaceAll('"', '""')}"` : item)).join(", ");
}
