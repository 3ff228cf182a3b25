import type { Role } from "@/lib/contract/person";
import { prepared } from "@/lib/platform/database/prepared";
import type { Caller } from "../directory/caller";
import { visibleTo } from "../drafts/access";
import type { Installation } from "../installation";
import { entryIndex, type OpenEntry } from "./open-entry";
import { type Names, readNames } from "./read-names";
import { entriesAt } from "./select-entries";
import { tellEntry, type ToldEntry } from "./tell-entry";

/** An entry, with the later corrections and notes about it. */
export type Annotated = ToldEntry & { notes: ToldEntry[] };

/**
 * Those of these entries that the viewer may see, newest first. A director sees only the entries of drafts that
 * need one of their scopes now, whatever the index remembers.
 */
export async function readVisible(
  { db, pool }: Installation,
  viewer: Caller<Role>,
  indexes: number[],
): Promise<OpenEntry[]> {
  const entries = await entriesAt(pool, indexes);
  if (viewer.role !== "director") return entries;
  const where = { id: { in: entries.flatMap(({ leaf }) => leaf.draft ?? []) }, ...visibleTo(viewer) };
  const theirs = new Set((await db.draft.findMany({ select: { id: true }, where })).map(({ id }) => id));
  return entries.filter(({ leaf }) => leaf.draft !== undefined && theirs.has(leaf.draft));
}

/** The entry that an address names, unless there is none or the viewer may not see it. */
export async function findVisible(
  app: Installation,
  viewer: Caller<Role>,
  written: string,
): Promise<OpenEntry | undefined> {
  const index = /^\d+$/.test(written) ? entryIndex.safeParse(Number(written)).data : undefined;
  return index === undefined ? undefined : (await readVisible(app, viewer, [index]))[0];
}

const NOTES = prepared(`
  SELECT id FROM unnest($1::text[]) told(index), LATERAL (
    SELECT id FROM "Entry" WHERE type IN ('note.added', 'note.correction') AND leaf_fact(leaf, 'about') = told.index OFFSET 0
  ) note`);

/** A note belongs to the same draft as its entry, so whoever may see one may see the other. */
export async function tellWithNotes(
  { pool }: Installation,
  entries: readonly OpenEntry[],
): Promise<{ told: Annotated[]; names: Names }> {
  const [{ rows }, ownNames] = await Promise.all([
    pool.query<{ id: number }>(NOTES, [entries.map(({ leaf }) => String(leaf.index))]),
    readNames(pool, entries),
  ]);
  const noteIndexes = rows.map(({ id }) => id);
  const later = rows.length > 0 ? (await entriesAt(pool, noteIndexes)).reverse() : [];
  const names = later.length > 0 ? await readNames(pool, [...entries, ...later]) : ownNames;
  const notes = later.map((note) => tellEntry(note, names));
  const told = entries.map((entry) => ({
    ...tellEntry(entry, names),
    notes: notes.filter(({ about }) => about === entry.leaf.index),
  }));
  return { told, names };
}
