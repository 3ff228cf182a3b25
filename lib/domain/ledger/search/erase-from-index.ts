import type { Installation } from "../../installation";
import { BLOCK, blockOf } from "./bitmap";
import { digest } from "./digest";
import { BATCH, readProgress } from "./follow-record";
import { readStretch } from "./read-stretch";
import { PARTY, RECIPIENT, WORD } from "./terms";
import { addPostings, holdingIndex } from "./write-postings";

/**
 * Takes the words and recipients of drafts, people or runs out of the search index. Call it once their content
 * has been erased: each block that mentions one, or has one of `entries`, is
 * indexed afresh from what remains. Safe to run again.
 */
export async function eraseFromIndex(
  app: Installation,
  subjectIds: readonly string[],
  entries: readonly number[] = [],
): Promise<void> {
  // Under the lock, so that a batch which read the content before it was erased has been written.
  const found = await holdingIndex(app, "", (client, { size }) =>
    client.query<{ block: number }>(
      `SELECT id / ${BLOCK} AS block FROM "Entry" WHERE "draftId" = ANY($1)
       UNION SELECT unnest($4::int[])
       UNION SELECT block FROM "Posting" WHERE block = ANY(ARRAY(SELECT generate_series(0, $3::int))) AND term = ANY($2)`,
      [
        subjectIds,
        subjectIds.map((id) => PARTY + id),
        blockOf(size),
        entries.filter((index) => index < size).map(blockOf),
      ],
    ),
  );
  for (const { block } of found?.rows ?? []) await rebuildContent(app, block);
}

async function rebuildContent(app: Installation, block: number): Promise<void> {
  const { timeZone } = await readProgress(app);
  await holdingIndex(app, "", async (client, { size }) => {
    await client.query(
      `DELETE FROM "Posting" WHERE block = $1 AND (starts_with(term, $2) OR starts_with(term, $3))`,
      [block, WORD, RECIPIENT],
    );
    const end = Math.min(size, (block + 1) * BLOCK);
    for (let from = block * BLOCK; from < end;) {
      const stretch = await readStretch(app, from, {
        ...BATCH,
        entries: Math.min(BATCH.entries, end - from),
      });
      if (stretch.entries.length === 0) throw new Error(`Entry ${from} is missing from the Record`);
      const { postings, cursor } = digest({ ...stretch, earlier: [] }, { size: from, day: "" }, timeZone);
      const content = [...postings].filter(([term]) => term.startsWith(WORD) || term.startsWith(RECIPIENT));
      await addPostings(client, new Map(content));
      from = cursor.size;
    }
  });
}
