import type { Db } from "@/lib/platform/database/open-database";
import type { Caller } from "../directory/caller";
import { maySee } from "../drafts/access";
import { readEntries } from "./open-entry";
import { readNames } from "./read-names";
import { tellEntry, type ToldEntry } from "./tell-entry";

/** An entry, with the later corrections and notes about it. */
export type Annotated = ToldEntry & { notes: ToldEntry[] };

export type Timeline = { entries: Annotated[]; hasEarlier: boolean };

const MOST_ENTRIES = 200;

/** A draft's latest entries, oldest first; none for someone who may not see it. */
export async function readTimeline(db: Db, viewer: Caller, draftId: string): Promise<Timeline> {
  const draft = await db.draft.findUnique({
    select: { agentId: true, scopes: true },
    where: { id: draftId },
  });
  if (!draft || !maySee(viewer, draft)) return { entries: [], hasEarlier: false };
  const newest = await readEntries(db, { draftId }, "desc", MOST_ENTRIES + 1);
  const shown = newest.slice(0, MOST_ENTRIES).reverse();
  const names = await readNames(db, shown);
  const told = shown.map((entry) => tellEntry(entry, names));
  const present = new Set(told.map(({ index }) => index));
  const entries = told
    .filter(({ about }) => about === undefined || !present.has(about))
    .map((entry) => ({ ...entry, notes: told.filter(({ about }) => about === entry.index) }));
  return { entries, hasEarlier: newest.length > MOST_ENTRIES };
}
