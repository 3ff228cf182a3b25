import type { Pool } from "pg";
import { isRecord } from "@/lib/contract/json";
import { OWNER_SCOPE } from "@/lib/contract/person";
import { prepared } from "@/lib/platform/database/prepared";
import { scopeId } from "../directory/standing";
import type { OpenEntry } from "./open-entry";

/** What each opaque id is called today: people, agents, channels, scopes, and drafts by their titles. */
export type Names = ReadonlyMap<string, string>;

const OPAQUE_ID = /^[a-z]{2,8}_[0-9a-z]{12,}$/;

export function isOpaqueId(value: unknown): value is string {
  return typeof value === "string" && OPAQUE_ID.test(value);
}

/** The ids of whoever and whatever an entry concerns, apart from its draft. */
export function partiesOf({ leaf, facts }: OpenEntry): string[] {
  // An approval's id names nobody, and there is one for nearly every draft.
  const named = Object.values(facts).filter((value) => value !== facts.approval);
  return [leaf.actor, leaf.person, ...named].filter(isOpaqueId);
}

/** Such as the agent to whom a channel's mail went before a change, and after it. */
function idsInChange({ data: { before, after } }: OpenEntry): string[] {
  return [before, after].filter(isRecord).flatMap((state) => Object.values(state).filter(isOpaqueId));
}

const NAMES = prepared(`
  SELECT id, name FROM unnest($1::text[]) party(id), LATERAL (
    SELECT name FROM "Person" WHERE id = party.id
    UNION ALL SELECT name FROM "Agent" WHERE id = party.id
    UNION ALL SELECT name FROM "Channel" WHERE id = party.id OFFSET 0
  ) named
  UNION ALL SELECT id, title FROM unnest($2::text[]) draft(id), LATERAL (SELECT title FROM "Draft" WHERE id = draft.id OFFSET 0) titled
  UNION ALL SELECT NULL, id FROM "Scope"`);

/** The names of the people, agents, channels, scopes and drafts that these entries mention. */
export async function readNames(pool: Pool, entries: readonly OpenEntry[]): Promise<Names> {
  const parties = new Set([...entries.flatMap(partiesOf), ...entries.flatMap(idsInChange)]);
  const drafts = new Set(entries.flatMap(({ leaf }) => leaf.draft ?? []));
  const { rows } = await pool.query<{ id: string | null; name: string }>(NAMES, [[...parties], [...drafts]]);
  return new Map(
    [...rows, { id: null, name: OWNER_SCOPE }].map(({ id, name }) => [id ?? scopeId(name), name]),
  );
}
