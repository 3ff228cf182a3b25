import type { Pool } from "pg";
import { after, MINUTE } from "@/lib/contract/duration";
import { prepared } from "@/lib/platform/database/prepared";
import { type Read, STEADY_TABLES } from "./read";
import type { Table } from "./rows";
import { epochOf } from "./writer/head";

const STAMP = prepared(`SELECT stamp FROM "Head"`);
const STEADY: ReadonlySet<Table> = new Set(STEADY_TABLES);
/** So that even a change made by hand in the database shows before long. */
const LONGEST_MS = MINUTE;

/**
 * Makes readers that share what they have read of the steady tables. Each first asks the head whether any process
 * has changed those, so it is as exact as a fresh reader, for one query in place of a dozen.
 */
export function createPageReader(pool: Pool, freshRead: () => Read): () => Promise<Read> {
  let kept: { epoch: string | undefined; shared: Read } | undefined;
  return async () => {
    const { rows } = await pool.query<{ stamp: string }>(STAMP);
    const epoch = epochOf(rows[0]!);
    const own = freshRead();
    if (!epoch || kept?.epoch !== epoch || own.now > after(kept.shared.now, LONGEST_MS))
      kept = { epoch, shared: freshRead() };
    const { shared } = kept;
    return {
      ...own,
      steady: (gather, ...keys) => shared.steady(gather, ...keys),
      one: (table, where) => (STEADY.has(table) ? shared : own).one(table, where),
      all: (table, where) => (STEADY.has(table) ? shared : own).all(table, where),
    };
  };
}
