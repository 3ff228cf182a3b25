import type { Db } from "@/lib/platform/database/open-database";
import type { Row, Table } from "./rows";

/** Equality on text, number and boolean columns. An index must cover it. */
export type Where<T extends Table> = {
  [C in keyof Row<T>]?: Extract<Row<T>[C], string | number | boolean>;
};

export type TimeColumn<T extends Table> = {
  [C in keyof Row<T>]: Row<T>[C] extends Date ? C & string : never;
}[keyof Row<T>];

/** The tables that nearly every verb reads, and that a draft's life never changes. */
export const STEADY_TABLES = [
  "Agent",
  "AgentKey",
  "Company",
  "Connector",
  "Delegation",
  "Identity",
  "Person",
  "RegisterVersion",
  "Suppression",
] as const satisfies Table[];

/** A reader of some tables only, which cannot tell the time. */
export type RowReader<Some extends Table> = {
  one<T extends Some>(table: T, where: Where<T>): Promise<Row<T> | undefined>;
  /** In no particular order. */
  all<T extends Some>(table: T, where: Where<T>): Promise<readonly Row<T>[]>;
};

export type SteadyRead = RowReader<(typeof STEADY_TABLES)[number]> & { readonly db: Pick<Db, "person"> };

/**
 * How a verb gathers its facts. Inside the writer, answers include the effects of earlier commands in the
 * same commit, and usually come from memory. Rows are shared, so never change them.
 */
export type Read = RowReader<Table> & {
  readonly now: Date;
  /** What `gather` answers, remembered until a steady table changes. It must be the same function each time. */
  steady<Keys extends string[], T>(
    gather: (read: SteadyRead, ...keys: Keys) => Promise<T>,
    ...keys: Keys
  ): Promise<T>;
  /** Every row whose `column` is later than `milliseconds` ago, and perhaps some older ones. */
  recent<T extends Table>(
    table: T,
    where: Where<T>,
    column: TimeColumn<T>,
    milliseconds: number,
  ): Promise<readonly Row<T>[]>;
  /** With a window, it is at least the number of rows that are that recent. */
  count<T extends Table>(
    table: T,
    where: Where<T>,
    column?: TimeColumn<T>,
    milliseconds?: number,
  ): Promise<number>;
  /** For any other query. It sees only what is committed, so using it puts the command first in a commit. */
  readonly db: Db;
};

/** A row that another row points to, so that its absence is a fault and not a case to handle. */
export async function existing<T extends Table>(
  read: RowReader<NoInfer<T>>,
  table: T,
  id: string | number,
): Promise<Row<T>> {
  const row = await read.one(table, { id } as unknown as Where<T>);
  if (!row) throw new Error(`${table} ${id} is missing from the database`);
  return row;
}
