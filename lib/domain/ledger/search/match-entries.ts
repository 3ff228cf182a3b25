import { prepared } from "@/lib/platform/database/prepared";
import type { Installation } from "../../installation";
import { EVERY_ENTRY } from "../marks";
import {
  addBitmaps,
  addLists,
  type Bitmap,
  BLOCK,
  blockOf,
  BYTES,
  emptyBitmap,
  intersect,
  offsetsIn,
  setBit,
} from "./bitmap";
import { type Digest, digest } from "./digest";
import { readProgress } from "./follow-record";
import { type Bounds, readStretch } from "./read-stretch";
import type { TermRange } from "./terms";

/** An entry meets a condition by having any of its terms, or by being one of its indexes. */
export type Condition = { terms: readonly TermRange[] } | { indexes: readonly number[] };

/** Days are the company's, with both ends included. */
export type Query = { conditions: readonly Condition[]; from?: string; to?: string; before?: number };

export type Matches = {
  /** Newest first, found only as far as they are read. */
  indexes: AsyncIterable<number>;
  /** How many of the newest entries could not be looked at, because the index is far behind. */
  unsearched: number;
};

/** What the index has not reached yet is digested in memory, up to this much. */
const TAIL: Bounds = { entries: 200, bytes: 256 * 1024 };

export async function matchEntries(app: Installation, query: Query): Promise<Matches> {
  const { conditions, from, to, before = Infinity } = query;
  const { recordSize, timeZone, ...cursor } = await readProgress(app);
  const needsIndex = Boolean(from ?? to) || conditions.some((condition) => "terms" in condition);
  const tail: Digest =
    needsIndex && cursor.size < recordSize
      ? digest(await readStretch(app, cursor.size, TAIL), cursor, timeZone)
      : { postings: new Map(), tallies: [], cursor };
  const searched = needsIndex ? tail.cursor.size : recordSize;

  async function firstOfDay(day: { gte: string } | { gt: string }): Promise<number> {
    const stored = await app.db.tally.findFirst({
      where: { mark: EVERY_ENTRY, day },
      orderBy: { day: "asc" },
    });
    const fresh = tail.tallies.find(
      (tally) => tally.mark === EVERY_ENTRY && ("gt" in day ? tally.day > day.gt : tally.day >= day.gte),
    );
    return Math.min(stored?.first ?? searched, fresh?.first ?? searched);
  }
  const start = from ? await firstOfDay({ gte: from }) : 0;
  const wanted = Math.min(before, to && to < tail.cursor.day ? await firstOfDay({ gt: to }) : recordSize);
  const end = Math.min(wanted, searched);
  return { indexes: walk(app, conditions, tail, { start, end }), unsearched: wanted - end };
}

/**
 * Looks at ever more blocks at a time: a common term is answered by the first few, and a rare one in few queries.
 * The conditions that ruled out most blocks go first in the next round, which spares reading the others.
 */
async function* walk(
  app: Installation,
  conditions: readonly Condition[],
  tail: Digest,
  { start, end }: { start: number; end: number },
): AsyncGenerator<number> {
  const tests = conditions.map((condition) => ({ condition, ruledOut: 0 }));
  for (let top = blockOf(end - 1), span = 2; start < end && top >= blockOf(start); top -= span, span *= 8) {
    const blocks = Array.from({ length: Math.min(span, top - blockOf(start) + 1) }, (_, i) => top - i);
    const live = new Map<number, Bitmap | undefined>(blocks.map((block) => [block, undefined]));
    for (const test of tests.sort((a, b) => b.ruledOut - a.ruledOut)) {
      if (live.size === 0) break;
      const asked = [...live.keys()];
      const meeting = await readBitmaps(app, test.condition, asked, tail);
      for (const [block, soFar] of live) {
        const bitmap = meeting.get(block);
        if (bitmap && (!soFar || intersect(bitmap, soFar))) live.set(block, bitmap);
        else live.delete(block);
      }
      test.ruledOut += asked.length - live.size;
    }
    for (const [block, bitmap = emptyBitmap().fill(0xff)] of live) {
      for (const offset of offsetsIn(bitmap).reverse()) {
        const index = block * BLOCK + offset;
        if (index >= start && index < end) yield index;
      }
    }
  }
}

// OFFSET 0 keeps the planner to one index lookup for each block and range. The start of a word can stand for
// hundreds of terms in every block, so they come as one row.
const POSTINGS = prepared(`
  SELECT block, lists, dense FROM unnest($1::int[]) b(block), LATERAL (
    SELECT string_agg(entries, '') FILTER (WHERE length(entries) < ${BYTES}) AS lists,
      string_agg(entries, '') FILTER (WHERE length(entries) = ${BYTES}) AS dense
    FROM unnest($2::text[], $3::text[]) t(first, last),
    LATERAL (SELECT entries FROM "Posting" WHERE block = b.block AND term BETWEEN t.first AND t.last OFFSET 0) p
    HAVING count(*) > 0
  ) found`);

type Postings = { block: number; lists: Buffer | null; dense: Buffer | null };

async function readBitmaps(
  app: Installation,
  condition: Condition,
  blocks: number[],
  tail: Digest,
): Promise<Map<number, Bitmap>> {
  const bitmaps = new Map<number, Bitmap>();
  for (const index of "indexes" in condition ? condition.indexes : inTail(condition.terms, tail)) {
    const bitmap = bitmaps.get(blockOf(index)) ?? emptyBitmap();
    setBit(bitmap, index);
    bitmaps.set(blockOf(index), bitmap);
  }
  if ("terms" in condition) {
    const ends = [0, 1].map((end) => condition.terms.map((range) => range[end]));
    const { rows } = await app.pool.query<Postings>(POSTINGS, [blocks, ...ends]);
    for (const { block, lists, dense } of rows) {
      const bitmap = bitmaps.get(block) ?? emptyBitmap();
      if (lists) addLists(bitmap, lists);
      if (dense) addBitmaps(bitmap, dense);
      bitmaps.set(block, bitmap);
    }
  }
  return bitmaps;
}

function inTail(ranges: readonly TermRange[], { postings }: Digest): number[] {
  const isWanted = (term: string): boolean => ranges.some(([first, last]) => term >= first && term <= last);
  return [...postings].flatMap(([term, indexes]) => (isWanted(term) ? indexes : []));
}
