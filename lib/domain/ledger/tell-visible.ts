import type { Role } from "@/lib/contract/person";
import type { Db } from "@/lib/platform/database/open-database";
import type { Caller } from "../directory/caller";
import { visibleTo } from "../drafts/access";
import { entryIndex, type OpenEntry, readEntries } from "./open-entry";
import { type Names, readNames } from "./read-names";
import { tellEntry, type ToldEntry } from "./tell-entry";

/** An entry, with the later corrections and notes about it. */
export type Annotated = ToldEntry & { notes: ToldEntry[] };

/**
 * Those of these entries that the viewer may see, newest first. A director sees only the entries of drafts that
 * need one of their scopes now, whatever the index remembers.
 */
export async function readVisible(db: Db, viewer: Caller<Role>, indexes: number[]): Promise<OpenEntry[]> {
  const entries = await readEntries(db, { id: { in: indexes } }, "desc");
  if (viewer.role !== "director") return entries;
  const where = { id: { in: entries.flatMap(({ leaf }) => leaf.draft ?? []) }, ...visibleTo(viewer) };
  const theirs = new Set((await db.draft.findMany({ select: { id: true }, where })).map(({ id }) => id));
  return entries.filter(({ leaf }) => leaf.draft !== undefined && theirs.has(leaf.draft));
}

/** The entry that an address names, unless there is none or the viewer may not see it. */
export async function findVisible(
  db: Db,
  viewer: Caller<Role>,
  written: string,
): Promise<OpenEntry | undefined> {
  const index = /^\d+$/.test(written) ? entryIndex.safeParse(Number(written)).data : undefined;
  return index === undefined ? undefined : (await readVisible(db, viewer, [index]))[0];
}

/** A note belongs to the same draft as its entry, so whoever may see one may see the other. */
export async function tellWithNotes(
  db: Db,
  entries: readonly OpenEntry[],
): Promise<{ told: Annotated[]; names: Names }> {
  const found = await db.$queryRaw<{ id: number }[]>`
    SELECT id FROM "Entry" WHERE type IN ('note.added', 'note.correction')
    AND leaf_fact(leaf, 'about') = ANY(${entries.map(({ leaf }) => String(leaf.index))})`;
  const later = found.length > 0 ? await readEntries(db, { id: { in: found.map(({ id }) => id) } }) : [];
  const names = await readNames(db, [...entries, ...later]);
  const notes = later.map((note) => tellEntry(note, names));
  const told = entries.map((entry) => ({
    ...tellEntry(entry, names),
    notes: notes.filter(({ about }) => about === entry.leaf.index),
  }));
  return { told, names };
}
