import type { Db } from "@/lib/platform/database/open-database";
import type { AnyRow } from "../effects";
import type { Read } from "../read";
import type { Row, Table } from "../rows";
import type { Answer, Shape } from "./select-rows";
import type { WorkingSet } from "./working-set";

/** `db` and `onMiss` let the writer notice a command that needs more than the working set has. */
export function createRead(set: WorkingSet, now: Date, db: () => Db, onMiss?: () => unknown): Read {
  function ask(shape: Shape, where: AnyRow): Answer | Promise<Answer> {
    const answer = set.ask(shape, where, now);
    if (answer instanceof Promise) onMiss?.();
    return answer;
  }

  async function rows<T extends Table>(
    table: T,
    where: AnyRow,
    bounded?: string,
    window = 0,
  ): Promise<Row<T>[]> {
    return (await ask({ table, columns: Object.keys(where), counted: false, bounded, window }, where))
      .rows as Row<T>[];
  }

  return {
    now,
    one: async (table, where) => (await rows(table, where))[0],
    all: rows,
    recent: rows,
    count: async (table, where) =>
      (await ask({ table, columns: Object.keys(where), counted: true, bounded: undefined, window: 0 }, where))
        .count,
    get db() {
      return db();
    },
  };
}
