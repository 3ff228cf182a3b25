import type { RowRemark } from "@/lib/contract/roster";
import { inWords } from "@/lib/contract/text";
import type { Statement } from "./read-rows";

export type Separated = { statements: Statement[]; skipped: RowRemark[]; notes: RowRemark[] };

/**
 * Leaves each identity on one row at most. One that rows share, such as a switchboard number, stays only
 * where it comes first; rows that share their first identity are skipped, as nothing says which is right.
 */
export function separateRows(all: readonly Statement[]): Separated {
  const result: Separated = { statements: [], skipped: [], notes: [] };
  const distinct = withoutRepeats(all, result.skipped);
  const anywhere = rowsBy(distinct, ({ identities }) => identities);
  const leading = rowsBy(distinct, ({ identities }) => identities.slice(0, 1));
  for (const statement of distinct) {
    const { row, name } = statement;
    const [first = "", ...others] = statement.identities;
    const rivals = leading.get(first) ?? [];
    if (rivals.length > 1) {
      result.skipped.push({ row, name, reason: `${first} is on ${rowsInWords(rivals)}, which differ` });
      continue;
    }
    const identities = [first];
    for (const identity of others) {
      const rows = anywhere.get(identity) ?? [];
      if (rows.length === 1) identities.push(identity);
      else
        result.notes.push({
          row,
          name,
          reason: `${identity} is on ${rowsInWords(rows)}, so it is left out here`,
        });
    }
    result.statements.push({ ...statement, identities });
  }
  return result;
}

export function rowsBy<T extends { row: number }>(
  items: readonly T[],
  keysOf: (item: T) => readonly string[],
): Map<string, number[]> {
  const rows = new Map<string, number[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      if (!rows.get(key)?.push(item.row)) rows.set(key, [item.row]);
    }
  }
  return rows;
}

/** "rows 2 and 5", or "rows 2, 5, 6 and 40 more". */
export function rowsInWords(rows: readonly number[]): string {
  const more = rows.length > 3 ? [`${(rows.length - 3).toLocaleString("en")} more`] : [];
  return `rows ${inWords([...rows.slice(0, 3).map(String), ...more])}`;
}

function withoutRepeats(statements: readonly Statement[], skipped: RowRemark[]): Statement[] {
  const seen = new Map<string, number>();
  return statements.filter(({ row, ...content }) => {
    const key = JSON.stringify(content);
    const earlier = seen.get(key);
    if (earlier) skipped.push({ row, name: content.name, reason: `It repeats row ${earlier}` });
    else seen.set(key, row);
    return !earlier;
  });
}
