import type { Db } from "@/lib/platform/database/open-database";
import type { AnyRow } from "../effects";
import type { Read } from "../read";
import type { Row, Table } from "../rows";
import type { Answer } from "./select-rows";
import type { WorkingSet } from "./working-set";

const rowsOf = <T extends Table>({ rows }: Answer): Row<T>[] => rows as Row<T>[];
const firstOf = <T extends Table>(answer: Answer): Row<T> | undefined => rowsOf<T>(answer)[0];
const countOf = ({ count }: Answer): number => count;

/** `db` and `onMiss` let the writer notice a command that needs more than the working set has. */
export function createRead(set: WorkingSet, now: Date, db: () => Db, onMiss?: () => unknown): Read {
  /** Not an async function: a verb asks a dozen questions, and each layer of promises shows in its time. */
  function ask<Picked>(
    pick: (answer: Answer) => Picked,
    table: Table,
    where: AnyRow,
    bounded?: string,
    window = 0,
  ): Promise<Picked> {
    const shape = { table, columns: Object.keys(where), counted: pick === countOf, bounded, window };
    const answer = set.ask(shape, where, now);
    if (!(answer instanceof Promise)) return Promise.resolve(pick(answer));
    onMiss?.();
    return answer.then(pick);
  }

  const read: Read = {
    now,
    steady: (gather, ...keys) => set.derived.get(gather, keys, () => gather(read, ...keys)),
    one: (table, where) => ask(firstOf<typeof table>, table, where),
    all: (table, where) => ask(rowsOf<typeof table>, table, where),
    recent: (table, where, column, window) => ask(rowsOf<typeof table>, table, where, column, window),
    count: (table, where, column, window) => ask(countOf, table, where, column, window),
    get db() {
      return db();
    },
  };
  return read;
}
