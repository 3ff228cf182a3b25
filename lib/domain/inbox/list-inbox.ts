import type { InboxPage, InboxQuery, InboxRow } from "@/lib/contract/inbox";
import type { Role } from "@/lib/contract/person";
import type { Caller } from "../directory/caller";
import { stateAt } from "../drafts/move-draft";
import type { Installation } from "../installation";
import type { Read } from "../record/read";
import { typed } from "../record/rows";
import { countByScope, scopesSeenBy } from "./count-waiting";
import { fallsToOwner } from "./falls-to-owner";
import { nameRecipients } from "./name-recipients";

const PAGE_SIZE = 50;
/** "Recent" looks no further back than this many drafts. The Record has the rest. */
const MOST_RECENT = 5000;
/** A search that names more of the Directory than this has not yet been typed in full. */
const MOST_NAMED = 200;

/** A draft's place in the list: the owner's own first, then by time, then by id. */
type Place = { id: string; rank: number; time: string };

// $1 the viewer's scopes, $2 scope, $3 kind, $4 search, $5-$7 the cursor, $8 the owner's own, $9 kept, $10 last rank.
const MATCHES = `
  ($1::text[] IS NULL OR scopes && $1) AND ($2::text IS NULL OR $2 = ANY (scopes)) AND ($3::text IS NULL OR kind = $3)
  AND ($4::text IS NULL OR title ILIKE $4 OR reference ILIKE $4 OR array_to_string(recipients, ' ') ILIKE $4
    OR "agentId" IN (SELECT id FROM "Agent" WHERE name ILIKE $4)
    OR recipients && ARRAY(SELECT unnest(identities) FROM "Person" WHERE name ILIKE $4 LIMIT ${MOST_NAMED}))`;

/** The next page of one rank, read in the order of the index on state and deadline. */
function waitingOfRank(rank: 0 | 1): string {
  return `
    SELECT id, ${rank} AS rank, "expiresAt" AS due FROM "Draft"
    WHERE state = 'waiting' AND ${rank === 0 ? "id = ANY ($8)" : "id <> ALL ($8)"} AND ${MATCHES}
      AND ($5::int IS DISTINCT FROM ${rank} OR ("expiresAt", id) > ($6, $7))
    ORDER BY "expiresAt", id LIMIT ${PAGE_SIZE + 1}`;
}

// `decideBy` outlasts a decision, so a kept row stays where it was.
const WAITING = `
  SELECT id, rank, (extract(epoch FROM due) * 1000)::bigint AS time FROM (
    (${waitingOfRank(0)}) UNION ALL (${waitingOfRank(1)}) UNION ALL
    SELECT id, (id <> ALL ($8))::int, "decideBy" FROM "Draft" WHERE id = ANY ($9) AND state <> 'waiting' AND ${MATCHES}
  ) placed
  WHERE rank <= $10 AND ($5 IS NULL OR (rank, due, id) > ($5, $6, $7))
  ORDER BY rank, due, id LIMIT ${PAGE_SIZE + 1}`;

const RECENT = `
  SELECT id, 1 AS rank, (extract(epoch FROM "movedAt") * 1000)::bigint AS time
  FROM (SELECT * FROM "Draft" ORDER BY id DESC LIMIT ${MOST_RECENT}) latest
  WHERE state <> 'waiting' AND ${MATCHES} AND ($5::int IS NULL OR ("movedAt", id) < ($6, $7))
  ORDER BY "movedAt" DESC, id DESC LIMIT ${PAGE_SIZE + 1}`;

/** One page of what a person may see, soonest deadline first, with the counts for their tabs. */
export async function listInbox(
  app: Installation,
  read: Read,
  viewer: Caller<Role>,
  query: InboxQuery,
): Promise<InboxPage> {
  const [counts, yours] = await Promise.all([
    countByScope(app, viewer),
    viewer.role === "owner" ? fallsToOwner(app, read, query.keep) : { ids: [], count: 0 },
  ]);
  const [rank, time, id] = query.cursor?.split(".") ?? [];
  const pattern = query.q ? `%${query.q.replace(/[\\%_]/g, "\\$&")}%` : null;
  const given = [
    scopesSeenBy(viewer),
    query.scope,
    query.kind,
    pattern,
    rank,
    time && new Date(Number(time)),
    id,
  ];
  const { rows: found } = await (query.view === "recent"
    ? app.pool.query<Place>(RECENT, given)
    : app.pool.query<Place>(WAITING, [...given, yours.ids, query.keep, query.view === "yours" ? 0 : 1]));

  const last = found.length > PAGE_SIZE ? found[PAGE_SIZE - 1] : undefined;
  return {
    rows: await describeRows(app, found.slice(0, PAGE_SIZE), read.now),
    next: last ? `${last.rank}.${last.time}.${last.id}` : null,
    counts: { ...counts, yours: yours.count },
  };
}

async function describeRows({ db }: Installation, places: Place[], now: Date): Promise<InboxRow[]> {
  if (places.length === 0) return [];
  const drafts = await db.draft.findMany({
    where: { id: { in: places.map(({ id }) => id) } },
    omit: { verdicts: true, receipt: true, report: true, decision: true },
  });
  const [agents, names] = await Promise.all([
    db.agent.findMany({ where: { id: { in: drafts.map(({ agentId }) => agentId) } } }),
    nameRecipients(
      db,
      drafts.flatMap(({ recipients }) => recipients),
    ),
  ]);
  return places.map(({ id, rank }) => {
    const draft = typed(
      "Draft",
      drafts.find((one) => one.id === id)!,
    );
    const { kind, title, scopes, revision, clearedBy, confirmedBy, amount, currency } = draft;
    return {
      id,
      kind,
      title,
      scopes,
      revision,
      clearedBy,
      confirmedBy,
      state: stateAt(draft, now),
      agent: agents.find((agent) => agent.id === draft.agentId)!.name,
      recipients: draft.recipients.map((identity) => names.get(identity)?.name ?? identity),
      amount: amount && currency ? { amount, currency } : null,
      heldBy: [...new Set(draft.holds.map((mark) => mark.slice(0, mark.indexOf(":"))))],
      yours: rank === 0,
      expiresAt: draft.expiresAt.toISOString(),
      movedAt: draft.movedAt.toISOString(),
    };
  });
}
