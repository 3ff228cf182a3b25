import type { Payload } from "@/lib/contract/payload";
import type { Installation } from "../../installation";
import type { Row } from "../../record/rows";
import { HURRIED } from "../marks";
import { type OpenEntry, openEntry } from "../open-entry";
import { type Names, readNames } from "../read-names";

export type IndexedDraft = Pick<
  Row<"Draft">,
  "id" | "agentId" | "recipients" | "scopes" | "classes" | "createdAt"
>;

/** Consecutive entries, with all that it takes to index them. */
export type Stretch = {
  entries: (OpenEntry & { payload: Payload | undefined })[];
  drafts: ReadonlyMap<string, IndexedDraft>;
  names: Names;
  hurried: ReadonlySet<number>;
  repeated: ReadonlySet<number>;
  /** Earlier entries of the drafts whose scopes or recipients may have changed here. */
  earlier: { id: number; draftId: string }[];
};

/** Reading stops at whichever comes first, but takes at least one entry. */
export type Bounds = { entries: number; bytes: number };

const STRETCH = `
  SELECT leaf, details, revision FROM (
    SELECT e.id, e.leaf, d.details, r.bytes AS revision,
      sum(coalesce(d.size, 0) + coalesce(octet_length(r.bytes), 0))
        OVER (ORDER BY e.id ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS before
    FROM "Entry" e
    CROSS JOIN LATERAL (
      SELECT string_agg(convert_from(bytes, 'UTF8'), E'\\n' ORDER BY position) AS details, sum(octet_length(bytes)) AS size
      FROM "Detail" WHERE "entryId" = e.id
    ) d
    LEFT JOIN LATERAL (
      SELECT bytes FROM "Revision" WHERE id = CASE e.type
        WHEN 'draft.submitted' THEN e."draftId" || '.1'
        WHEN 'draft.revised' THEN e."draftId" || '.' || leaf_fact(e.leaf, 'revision') END
      LIMIT 1
    ) r ON true
    WHERE e.id >= $1 AND e.id < $2
  ) sized WHERE coalesce(before, 0) < $3 ORDER BY id`;

const RERUNS_THE_DOOR = ["draft.revised", "draft.held", "draft.refused", "draft.delayed"];

export async function readStretch(app: Installation, from: number, bounds: Bounds): Promise<Stretch> {
  type Found = { leaf: Buffer; details: string | null; revision: Buffer | null };
  const { rows } = await app.pool.query<Found>(STRETCH, [from, from + bounds.entries, bounds.bytes]);
  const entries = rows.map(({ leaf, details, revision }) => ({
    payload: revision?.length
      ? (JSON.parse(revision.toString()) as { payload?: Payload }).payload
      : undefined,
    // Canonical JSON has no line break, and an array of bytes would take the driver longer than all the rest.
    ...openEntry(leaf, details?.split("\n").map((text) => Buffer.from(text)) ?? []),
  }));
  const draftsOf = (some: OpenEntry[]): string[] => [
    ...new Set(some.flatMap(({ leaf }) => leaf.draft ?? [])),
  ];
  const [drafts, earlier, names, hurried, repeated] = await Promise.all([
    app.pool.query<IndexedDraft>(
      `SELECT id, "agentId", recipients, scopes, classes, "createdAt" FROM "Draft" WHERE id = ANY($1)`,
      [draftsOf(entries)],
    ),
    app.pool.query<Stretch["earlier"][number]>(
      `SELECT id, "draftId" FROM "Entry" WHERE "draftId" = ANY($1)`,
      [draftsOf(entries.filter(({ leaf }) => RERUNS_THE_DOOR.includes(leaf.type)))],
    ),
    readNames(app.pool, entries),
    findHurried(app, from, entries),
    findRepeated(app, entries),
  ]);
  return {
    entries,
    drafts: new Map(drafts.rows.map((draft) => [draft.id, draft])),
    names,
    hurried,
    repeated,
    earlier: earlier.rows.filter(({ id }) => id < from),
  };
}

// OFFSET 0 keeps the planner on the draft's few entries, and off the index of all approvals.
const REPEATED = `
  SELECT e.id FROM "Entry" e WHERE e.id = ANY($1) AND 'draft.approved' = (
    SELECT type FROM (SELECT id, type, leaf FROM "Entry" WHERE "draftId" = e."draftId" OFFSET 0) b
    WHERE b.id < e.id AND (b.type = 'draft.undone' OR (b.type = 'draft.approved' AND leaf_fact(b.leaf, 'clears') = 'true'))
      AND leaf_fact(b.leaf, 'revision') = leaf_fact(e.leaf, 'revision')
    ORDER BY b.id DESC LIMIT 1)`;

/** Approvals that clear a revision again, after an earlier one that still counts was voided. */
async function findRepeated(app: Installation, entries: OpenEntry[]): Promise<Set<number>> {
  const clearing = entries.filter(({ leaf }) => leaf.type === "draft.approved" && leaf.facts.clears);
  if (clearing.length === 0) return new Set();
  const { rows } = await app.pool.query<{ id: number }>(REPEATED, [clearing.map(({ leaf }) => leaf.index)]);
  return new Set(rows.map(({ id }) => id));
}

/** Far more approvals than a whole company gives in the time that counts as a hurry. */
const LOOK_BACK = 200;

async function findHurried(app: Installation, from: number, entries: OpenEntry[]): Promise<Set<number>> {
  const hurried = new Set<number>();
  const approvals = entries.filter(({ leaf }) => leaf.type === "draft.approved");
  if (approvals.length === 0) return hurried;
  const { rows } = await app.pool.query<{ actorId: string; at: Date }>(
    // Compared as a row, so that only the index on type can serve it, however rare approvals are.
    `SELECT "actorId", at FROM "Entry" WHERE type >= $1 AND (type, id) < ($1, $2)
     ORDER BY type DESC, id DESC LIMIT ${LOOK_BACK}`,
    ["draft.approved", from],
  );
  const times = new Map<string, number[]>();
  function note(actor: string, at: number): boolean {
    const latest = [...(times.get(actor) ?? []), at].slice(-HURRIED.approvals);
    times.set(actor, latest);
    return latest.length === HURRIED.approvals && at - latest[0]! <= HURRIED.within;
  }
  for (const { actorId, at } of rows.reverse()) note(actorId, at.getTime());
  for (const { leaf } of approvals) if (note(leaf.actor, Date.parse(leaf.time))) hurried.add(leaf.index);
  return hurried;
}
