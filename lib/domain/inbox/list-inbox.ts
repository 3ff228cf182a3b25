import type { InboxPage, InboxQuery } from "@/lib/contract/inbox";
import type { Role } from "@/lib/contract/person";
import type { Caller } from "../directory/caller";
import type { Installation } from "../installation";
import type { Read } from "../record/read";
import { addTotals } from "./backlog/add-totals";
import { byDeadline, type Listed, merged, readListed } from "./backlog/read-listed";
import { countAll, countByScope, countSeen, isSeenBy, scopesSeenBy } from "./count-waiting";
import { describeRows } from "./describe-rows";
import { fallsToOwner } from "./falls-to-owner";
import { findRecent, matches, type Place, readSought } from "./match-drafts";

const PAGE_SIZE = 30;

/** One page of what a person may see, soonest deadline first, with the counts for their tabs. */
export async function listInbox(
  app: Installation,
  read: Read,
  viewer: Caller<Role>,
  query: InboxQuery,
): Promise<InboxPage> {
  const [waiting, sought] = await Promise.all([app.backlog.read(), readSought(app, query)]);
  const kept = await readKept(app, waiting, query.keep, read.now);
  const listed = merged(waiting, kept);
  const yours = viewer.role === "owner" ? await fallsToOwner(read, listed) : new Set<Listed>();
  // An open draft stays in the list once the owner has done their part, as it does once it is cleared.
  const isInYours = (draft: Listed): boolean =>
    yours.has(draft) || (draft.partlyApproved && query.keep.includes(draft.id));

  const [rank, due, id] = query.cursor?.split(".") ?? [];
  const cursor = id ? { rank: Number(rank), due: Number(due), id } : undefined;
  const found =
    query.view === "recent"
      ? await findRecent(app, scopesSeenBy(viewer), sought, cursor, PAGE_SIZE + 1)
      : placeAfter(
          listed,
          (draft) =>
            (query.view !== "yours" || isInYours(draft)) && matches(draft, sought) && isSeenBy(viewer, draft),
          yours,
          cursor,
        );

  const counted = countSeen(viewer, waiting);
  const last = found.length > PAGE_SIZE ? found[PAGE_SIZE - 1] : undefined;
  return {
    rows: await describeRows(app, read, found.slice(0, PAGE_SIZE)),
    next: last ? `${last.rank}.${last.due}.${last.id}` : null,
    counts: {
      all: countAll(counted),
      yours: yours.size - kept.filter((draft) => yours.has(draft)).length,
      scopes: countByScope(counted, viewer),
    },
  };
}

/** Those of `ids` that were not waiting. */
async function readKept(
  { pool }: Installation,
  waiting: readonly Listed[],
  ids: string[],
  now: Date,
): Promise<Listed[]> {
  if (ids.length === 0) return [];
  const gone = new Set(ids);
  for (const { id } of waiting) gone.delete(id);
  const kept = gone.size > 0 ? await readListed(pool, new Map(), "id = ANY ($1)", [[...gone]]) : [];
  await addTotals(pool, kept, now);
  return kept;
}

/** A page and one more. */
function placeAfter(
  drafts: readonly Listed[],
  isWanted: (draft: Listed) => boolean,
  yours: Set<Listed>,
  cursor: Place | undefined,
): Place[] {
  const places: Place[] = [];
  for (let rank = cursor?.rank ?? Number(yours.size === 0); rank <= 1; rank++) {
    for (const draft of drafts) {
      if (yours.has(draft) !== (rank === 0) || (rank === cursor?.rank && byDeadline(draft, cursor) <= 0))
        continue;
      if (isWanted(draft) && places.push({ id: draft.id, rank, due: draft.due }) > PAGE_SIZE) return places;
    }
  }
  return places;
}
