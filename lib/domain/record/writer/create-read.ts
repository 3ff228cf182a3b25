import type { Db } from "@/lib/platform/database/open-database";
import type { AnyRow } from "../effects";
import type { Read } from "../read";
import type { Row, Table } from "../rows";
import type { WorkingSet } from "./working-set";

/** `db` is a function so that the writer can notice a command that reaches past the working set. */
export function createRead(set: WorkingSet, now: Date, db: () => Db): Read {
  async function rows<T extends Table>(
    table: T,
    where: AnyRow,
    bounded?: string,
    window?: number,
  ): Promise<Row<T>[]> {
    const shape = { table, columns: Object.keys(where), counted: false, bounded };
    return (await set.ask(shape, where, now, window)).rows as Row<T>[];
  }

  return {
    now,
    one: async (table, where) => (await rows(table, where))[0],
    all: rows,
    recent: rows,
    count: async (table, where) =>
      (await set.ask({ table, columns: Object.keys(where), counted: true }, where, now)).count,
    get db() {
      return db();
    },
  };
}
