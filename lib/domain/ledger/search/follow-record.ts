// Keeps the search index and the daily counts up with the Record, from behind, so that no commit waits for them.
import { SECOND } from "@/lib/contract/duration";
import { repeatWhileIdle } from "@/lib/platform/while-idle";
import type { Installation } from "../../installation";
import { type Cursor, digest } from "./digest";
import { type Bounds, readStretch } from "./read-stretch";
import { uncountUndone } from "./uncount-undone";
import { addPostings, holdingIndex } from "./write-postings";

export const BATCH: Bounds = { entries: 500, bytes: 1024 * 1024 };
const PACE = { longestMs: 3 * SECOND, breathMs: 10 };

export type Progress = Cursor & { recordSize: number; timeZone: string };

/** How far the index has come, and how far it has to go. */
export async function readProgress(app: Installation): Promise<Progress> {
  const { rows } = await app.pool.query<Progress>(
    `SELECT c.size, c.day, h.size AS "recordSize", (SELECT "timeZone" FROM "Company") FROM "IndexCursor" c, "Head" h`,
  );
  return rows[0]!;
}

/** Indexes one batch. Returns whether this process has more to do. */
export async function indexBatch(app: Installation, bounds = BATCH): Promise<boolean> {
  const { size, recordSize, timeZone } = await readProgress(app);
  if (size >= recordSize || !timeZone) return false;
  const reached = await holdingIndex(app, "SKIP LOCKED", async (client, from) => {
    const stretch = await readStretch(app, from.size, bounds);
    const { postings, tallies, cursor } = digest(stretch, from, timeZone);
    // A batch that a crash loses is simply indexed again.
    await client.query("SET LOCAL synchronous_commit = off");
    await addPostings(client, postings);
    await client.query(
      `INSERT INTO "Tally" SELECT * FROM json_populate_recordset(NULL::"Tally", $1)
       ON CONFLICT (mark, day) DO UPDATE SET count = "Tally".count + excluded.count`,
      [JSON.stringify(tallies)],
    );
    await uncountUndone(client, stretch.entries);
    await client.query(`UPDATE "IndexCursor" SET size = $1, day = $2`, [cursor.size, cursor.day]);
    return cursor.size;
  });
  return reached !== undefined && reached > size && reached < recordSize;
}

/** One batch, and more for as long as the process has nothing better to do. */
export async function followRecord(app: Installation): Promise<void> {
  await repeatWhileIdle(() => indexBatch(app), PACE);
}
