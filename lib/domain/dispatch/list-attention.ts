import type { Prisma } from "@/lib/platform/database/generated/client";
import { prepared } from "@/lib/platform/database/prepared";
import type { Caller } from "../directory/caller";
import type { Draft } from "../drafts/move-draft";
import { scopesSeenBy } from "../inbox/count-waiting";
import type { Installation } from "../installation";
import { existing, type Read } from "../record/read";

type Viewer = Caller<"owner" | "director" | "auditor">;

const PAGE = 25;
const MOST_COUNTED = 1000;

export type AttentionItem = { draft: Draft; agent: string };

function within(viewer: Viewer): Prisma.ParkedWhereInput {
  const scopes = scopesSeenBy(viewer);
  return scopes ? { scopes: { hasSome: scopes } } : {};
}

const COUNT = prepared(
  `SELECT count(*)::int FROM (SELECT FROM "Parked" WHERE $1::text[] IS NULL OR scopes && $1 LIMIT ${MOST_COUNTED}) parked`,
);

export async function countAttention({ pool }: Installation, viewer: Viewer): Promise<number> {
  return (await pool.query<{ count: number }>(COUNT, [scopesSeenBy(viewer)])).rows[0]!.count;
}

/** Newest first. A cursor is the time and id of the last row shown. */
export async function listAttention(
  { db }: Installation,
  read: Read,
  viewer: Viewer,
  cursor = "",
): Promise<{ items: AttentionItem[]; next?: string }> {
  const [, time, id] = /^(\d{1,14})-(\w{1,64})$/.exec(cursor) ?? [];
  const at = new Date(Number(time));
  const older = id ? { at: { lte: at }, OR: [{ at: { lt: at } }, { id: { lt: id } }] } : {};
  const rows = await db.parked.findMany({
    where: { ...within(viewer), ...older },
    orderBy: [{ at: "desc" }, { id: "desc" }],
    take: PAGE + 1,
  });
  const items = await Promise.all(
    rows.slice(0, PAGE).map(async (row) => {
      const draft = await existing(read, "Draft", row.id);
      return { draft, agent: (await existing(read, "Agent", draft.agentId)).name };
    }),
  );
  const last = rows.length > PAGE ? rows[PAGE - 1] : undefined;
  return { items, next: last && `${last.at.getTime()}-${last.id}` };
}
