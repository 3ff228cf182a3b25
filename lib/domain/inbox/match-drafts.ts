import type { InboxQuery } from "@/lib/contract/inbox";
import { spellOutTool } from "../drafts/title";
import type { Installation } from "../installation";
import { type Listed, WORDS } from "./backlog/read-listed";

/** "Recent" looks no further back than this many drafts. The Record has the rest. */
const MOST_RECENT = 5000;
/** A search that names more of the Directory than this has not yet been typed in full. */
const MOST_NAMED = 200;

/** A draft answers a search by its words, by its agent's name, by a recipient's or by its tool's. */
type Search = { words: string; tool: string; agents: Set<string>; identities: Set<string> };
export type Sought = Pick<InboxQuery, "scope" | "kind"> & { search?: Search };

/** A draft's place in a list: the owner's own first, then by time, then by id. */
export type Place = { id: string; rank: number; due: number };

const NAMED = `
  SELECT replace(lower($1), ',', '') AS words,
    ARRAY(SELECT id FROM "Agent" WHERE strpos(lower(name), lower($1)) > 0) AS agents,
    ARRAY(SELECT unnest(identities) FROM "Person" WHERE strpos(lower(name), lower($1)) > 0 LIMIT ${MOST_NAMED}) AS identities`;

export async function readSought({ pool }: Installation, { scope, kind, q }: InboxQuery): Promise<Sought> {
  if (!q) return { scope, kind };
  const { rows } = await pool.query<{ words: string; agents: string[]; identities: string[] }>(NAMED, [q]);
  const { words, agents, identities } = rows[0]!;
  // A tool's name is listed only as the title that was made of it.
  const tool = spellOutTool(q).toLowerCase();
  return { scope, kind, search: { words, tool, agents: new Set(agents), identities: new Set(identities) } };
}

export function matches(
  { need, words, agentId, recipients }: Listed,
  { scope, kind, search }: Sought,
): boolean {
  if ((scope && !need.scopes.includes(scope)) || (kind && need.kind !== kind)) return false;
  return (
    !search ||
    words.includes(search.words) ||
    (need.kind === "tool" && words.includes(search.tool)) ||
    search.agents.has(agentId) ||
    recipients.some((identity) => search.identities.has(identity))
  );
}

const RECENT = `
  SELECT id, 1 AS rank, round(date_part('epoch', "movedAt") * 1000) AS due
  FROM (SELECT * FROM "Draft" ORDER BY id DESC LIMIT ${MOST_RECENT}) latest
  WHERE state <> 'waiting' AND ($1::text[] IS NULL OR scopes && $1)
    AND ($2::text IS NULL OR $2 = ANY (scopes)) AND ($3::text IS NULL OR kind = $3)
    AND ($4::text IS NULL OR strpos(${WORDS}, $4) > 0 OR "agentId" = ANY ($5) OR recipients && $6
      OR (kind = 'tool' AND strpos(${WORDS}, $10) > 0))
    AND ($7::timestamptz IS NULL OR ("movedAt", id) < ($7, $8))
  ORDER BY "movedAt" DESC, id DESC LIMIT $9`;

/** The same test as `matches`, on the drafts that no longer wait, the last to have moved first. */
export async function findRecent(
  { pool }: Installation,
  seenScopes: string[] | null,
  { scope, kind, search }: Sought,
  cursor: Place | undefined,
  most: number,
): Promise<Place[]> {
  const named = [search?.words, [...(search?.agents ?? [])], [...(search?.identities ?? [])]];
  const values = [
    seenScopes,
    scope,
    kind,
    ...named,
    cursor && new Date(cursor.due),
    cursor?.id,
    most,
    search?.tool,
  ];
  return (await pool.query<Place>(RECENT, values)).rows;
}
