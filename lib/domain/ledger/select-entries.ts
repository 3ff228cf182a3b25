// The two ways in which pages read entries, each in one prepared query where `readEntries` takes two.
import type { Pool } from "pg";
import type { EntryName } from "@/lib/contract/entries/catalogue";
import { prepared, type Statement } from "@/lib/platform/database/prepared";
import { type OpenEntry, openEntry } from "./open-entry";

function withDetails(entries: string): Statement {
  return prepared(`
    SELECT e.id, e.leaf, d.bytes FROM (${entries}) e
    LEFT JOIN LATERAL (SELECT position, bytes FROM "Detail" WHERE "entryId" = e.id OFFSET 0) d ON true
    ORDER BY e.id DESC, d.position`);
}

// OFFSET 0 keeps these to look-ups in one index, whatever the Record's size was when they were planned.
const AT = withDetails(`
  SELECT found.* FROM unnest($1::int[]) wanted(id), LATERAL (SELECT id, leaf FROM "Entry" WHERE id = wanted.id OFFSET 0) found`);
const OF_DRAFT = withDetails(`
  SELECT id, leaf FROM (SELECT id, type, leaf FROM "Entry" WHERE "draftId" = $1 OFFSET 0) own
  WHERE type <> ALL ($2) ORDER BY id DESC LIMIT $3`);

async function select(pool: Pool, statement: Statement, values: unknown[]): Promise<OpenEntry[]> {
  const { rows } = await pool.query<{ id: number; leaf: Buffer; bytes: Buffer | null }>(statement, values);
  const found = new Map<number, { leaf: Buffer; details: Buffer[] }>();
  for (const { id, leaf, bytes } of rows) {
    if (!found.has(id)) found.set(id, { leaf, details: [] });
    if (bytes) found.get(id)!.details.push(bytes);
  }
  return [...found.values()].map(({ leaf, details }) => openEntry(leaf, details));
}

/** Newest first. */
export function entriesAt(pool: Pool, indexes: readonly number[]): Promise<OpenEntry[]> {
  return select(pool, AT, [[...new Set(indexes)]]);
}

/** The newest of a draft's entries, newest first. */
export function entriesOfDraft(
  pool: Pool,
  draftId: string,
  most: number,
  except: readonly EntryName[] = [],
): Promise<OpenEntry[]> {
  return select(pool, OF_DRAFT, [draftId, except, most]);
}
