import type { Db } from "@/lib/platform/database/open-database";
import type { Caller } from "../directory/caller";
import { maySee } from "../drafts/access";
import { readEntries } from "./open-entry";
import { type Annotated, tellWithNotes } from "./tell-visible";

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
  const { told } = await tellWithNotes(db, newest.slice(0, MOST_ENTRIES).reverse());
  const present = new Set(told.map(({ index }) => index));
  const entries = told.filter(({ about }) => about === undefined || !present.has(about));
  return { entries, hasEarlier: newest.length > MOST_ENTRIES };
}
