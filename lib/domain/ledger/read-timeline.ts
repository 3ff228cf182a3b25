import type { Caller } from "../directory/caller";
import { maySee } from "../drafts/access";
import type { Draft } from "../drafts/move-draft";
import type { Installation } from "../installation";
import { entriesOfDraft } from "./select-entries";
import { type Annotated, tellWithNotes } from "./tell-visible";

export type Timeline = { entries: Annotated[]; hasEarlier: boolean };

const MOST_ENTRIES = 200;

/** A draft's latest entries, oldest first; none for someone who may not see it. */
export async function readTimeline(app: Installation, viewer: Caller, draft: Draft): Promise<Timeline> {
  if (!maySee(viewer, draft)) return { entries: [], hasEarlier: false };
  const newest = await entriesOfDraft(app.pool, draft.id, MOST_ENTRIES + 1);
  const { told } = await tellWithNotes(app, newest.slice(0, MOST_ENTRIES).reverse());
  const present = new Set(told.map(({ index }) => index));
  const entries = told.filter(({ about }) => about === undefined || !present.has(about));
  return { entries, hasEarlier: newest.length > MOST_ENTRIES };
}
