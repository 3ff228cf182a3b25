// An approval is counted as soon as it is indexed, so one that is then taken back must be taken out again.
import type { PoolClient } from "pg";
import { EVERY_ENTRY, OF_AN_APPROVAL } from "../marks";
import type { OpenEntry } from "../open-entry";
import { blockOf, withoutEntry } from "./bitmap";
import { MARK, startingWith } from "./terms";

// Every earlier approval of the revision: of two people, the one who undoes need not be the one who cleared it.
const UNDONE = `
  SELECT DISTINCT b.id,
    (SELECT max(day) FROM "Tally" WHERE mark = $2 AND first <= b.id) AS day
  FROM "Entry" e, LATERAL (SELECT id, type, leaf FROM "Entry" WHERE "draftId" = e."draftId" OFFSET 0) b
  WHERE e.id = ANY($1) AND b.id < e.id AND b.type = 'draft.approved'
    AND leaf_fact(b.leaf, 'revision') = leaf_fact(e.leaf, 'revision')`;

/** Call it holding the index, once `entries` are in it. */
export async function uncountUndone(client: PoolClient, entries: readonly OpenEntry[]): Promise<void> {
  const undos = entries.filter(({ leaf }) => leaf.type === "draft.undone").map(({ leaf }) => leaf.index);
  if (undos.length === 0) return;
  const { rows } = await client.query<{ id: number; day: string }>(UNDONE, [undos, EVERY_ENTRY]);
  for (const { id, day } of rows) for (const start of OF_AN_APPROVAL) await unmark(client, id, day, start);
}

/** The index says which marks the entry was given. Its draft may have other classes by now. */
async function unmark(client: PoolClient, index: number, day: string, start: string): Promise<void> {
  const block = blockOf(index);
  const { rows } = await client.query<{ term: string; entries: Buffer }>(
    `SELECT term, entries FROM "Posting" WHERE block = $1 AND term BETWEEN $2 AND $3`,
    [block, ...startingWith(MARK + start)],
  );
  for (const { term, entries } of rows) {
    const rest = withoutEntry(entries, index);
    if (!rest) continue;
    const tally = [term.slice(MARK.length), day];
    await client.query(`UPDATE "Posting" SET entries = $3 WHERE block = $1 AND term = $2`, [
      block,
      term,
      rest,
    ]);
    await client.query(`UPDATE "Tally" SET count = count - 1 WHERE mark = $1 AND day = $2`, tally);
    await client.query(`DELETE FROM "Tally" WHERE mark = $1 AND day = $2 AND count = 0`, tally);
  }
}
