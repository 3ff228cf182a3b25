import type { AnyRow } from "../../record/effects";
import type { Read } from "../../record/read";
import type { Row, Table } from "../../record/rows";

type Imagined = { [T in Table]?: (where: Partial<Row<T>>) => readonly Row<T>[] };

/** A reader for a trial: some tables are answered from memory, and the rest are the real ones. */
export function imagineRows(read: Read, imagined: Imagined): Read {
  function rowsOf<T extends Table>(table: T, where: AnyRow): readonly Row<T>[] | undefined {
    return (imagined[table] as ((where: AnyRow) => readonly Row<T>[]) | undefined)?.(where);
  }
  const imagining: Read = {
    now: read.now,
    steady: (gather, ...keys) => gather(imagining, ...keys),
    db: read.db,
    one: async (table, where) => (rowsOf(table, where) ?? (await read.all(table, where)))[0],
    all: async (table, where) => rowsOf(table, where) ?? read.all(table, where),
    recent: async (table, where, ...window) => rowsOf(table, where) ?? read.recent(table, where, ...window),
    count: async (table, where, ...window) =>
      rowsOf(table, where)?.length ?? read.count(table, where, ...window),
  };
  return imagining;
}
