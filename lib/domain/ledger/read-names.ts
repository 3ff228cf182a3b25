import { OWNER_SCOPE } from "@/lib/contract/person";
import type { Db } from "@/lib/platform/database/open-database";
import { scopeId } from "../directory/standing";
import type { OpenEntry } from "./open-entry";

/** What each opaque id is called today: people, agents, scopes, and drafts by their titles. */
export type Names = ReadonlyMap<string, string>;

const OPAQUE_ID = /^[a-z]{2,8}_[0-9a-z]{12,}$/;

export function isOpaqueId(value: unknown): value is string {
  return typeof value === "string" && OPAQUE_ID.test(value);
}

/** The names of the people, agents and scopes that these entries mention. */
export async function readPartyNames(db: Db, entries: readonly OpenEntry[]): Promise<Map<string, string>> {
  const mentioned = entries.flatMap(({ leaf, facts }) => [
    leaf.actor,
    leaf.person,
    // An approval's id is never a party's, and there is one for every draft.
    ...Object.values({ ...facts, approval: undefined }),
  ]);
  const query = {
    select: { id: true, name: true },
    where: { id: { in: [...new Set(mentioned)].filter(isOpaqueId) } },
  };
  const [people, agents, scopes] = await Promise.all([
    db.person.findMany(query),
    db.agent.findMany(query),
    db.scope.findMany(),
  ]);
  return new Map([
    ...[...people, ...agents].map(({ id, name }) => [id, name] as const),
    ...[OWNER_SCOPE, ...scopes.map(({ id }) => id)].map((name) => [scopeId(name), name] as const),
  ]);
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
