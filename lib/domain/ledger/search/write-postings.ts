import type { PoolClient } from "pg";
import type { Installation } from "../../installation";
import { blockOf, extendPosting } from "./bitmap";
import type { Cursor, Postings } from "./digest";

/**
 * Runs `work` as the only writer of the index, in one transaction. If another process is that writer, it waits
 * its turn, or with "SKIP LOCKED" does nothing.
 */
export async function holdingIndex<T>(
  app: Installation,
  whenHeld: "" | "SKIP LOCKED",
  work: (client: PoolClient, cursor: Cursor) => Promise<T>,
): Promise<T | undefined> {
  const client = await app.pool.connect();
  try {
    await client.query("BEGIN");
    const { rows } = await client.query<Cursor>(`SELECT size, day FROM "IndexCursor" FOR UPDATE ${whenHeld}`);
    const result = rows[0] && (await work(client, rows[0]));
    await client.query("COMMIT");
    client.release();
    return result;
  } catch (error) {
    // Closing the connection rolls back, whatever state it is in.
    client.release(true);
    throw error;
  }
}

export async function addPostings(client: PoolClient, postings: Postings): Promise<void> {
  const byBlock = new Map<number, Postings>();
  for (const [term, indexes] of postings) {
    for (const index of indexes) {
      const block = blockOf(index);
      const terms = byBlock.get(block) ?? byBlock.set(block, new Map()).get(block)!;
      (terms.get(term) ?? terms.set(term, []).get(term)!).push(index);
    }
  }
  for (const [block, added] of byBlock) {
    const terms = [...added.keys()];
    const { rows } = await client.query<{ term: string; entries: Buffer }>(
      `SELECT p.* FROM unnest($2::text[]) t(term),
       LATERAL (SELECT term, entries FROM "Posting" WHERE block = $1 AND term = t.term LIMIT 1) p`,
      [block, terms],
    );
    const stored = new Map(rows.map(({ term, entries }) => [term, entries]));
    await client.query(
      `INSERT INTO "Posting" (block, term, entries) SELECT $1, * FROM unnest($2::text[], $3::bytea[])
       ON CONFLICT (block, term) DO UPDATE SET entries = excluded.entries`,
      [block, terms, terms.map((term) => extendPosting(stored.get(term), added.get(term)!))],
    );
  }
}
