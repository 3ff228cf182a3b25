import { isRecord } from "@/lib/contract/json";
import { OWNER_SCOPE } from "@/lib/contract/person";
import type { Db } from "@/lib/platform/database/open-database";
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

/** The names of the people, agents, channels and scopes that these entries mention. */
export async function readPartyNames(db: Db, entries: readonly OpenEntry[]): Promise<Map<string, string>> {
  const ids = [...new Set([...entries.flatMap(partiesOf), ...entries.flatMap(idsInChange)])];
  const rows = await db.$queryRaw<{ id: string | null; name: string }[]>`
    SELECT id, name FROM (
      SELECT id, name FROM "Person" UNION ALL SELECT id, name FROM "Agent" UNION ALL SELECT id, name FROM "Channel"
    ) party WHERE id = ANY (${ids})
    UNION ALL SELECT NULL, id FROM "Scope"`;
  return new Map(
    [...rows, { id: null, name: OWNER_SCOPE }].map(({ id, name }) => [id ?? scopeId(name), name]),
  );
}

export async function readNames(db: Db, entries: readonly OpenEntry[]): Promise<Names> {
  const draftIds = [...new Set(entries.flatMap(({ leaf }) => leaf.draft ?? []))];
  const [names, drafts] = await Promise.all([
    readPartyNames(db, entries),
    db.draft.findMany({ select: { id: true, title: true }, where: { id: { in: draftIds } } }),
  ]);
  for (const { id, title } of drafts) names.set(id, title);
  return names;
}
