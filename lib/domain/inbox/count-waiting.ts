import type { InboxCounts } from "@/lib/contract/inbox";
import { OWNER_SCOPE, type Role } from "@/lib/contract/person";
import type { Caller } from "../directory/caller";
import { maySee } from "../drafts/access";
import type { Installation } from "../installation";
import { groupByNeed } from "./backlog/group-alike";
import type { Listed, Need } from "./backlog/read-listed";

/** How many of these drafts have each need, of the needs whose drafts the viewer may see. */
export function countSeen(viewer: Caller<Role>, drafts: readonly Listed[]): Map<Need, number> {
  const counts = new Map<Need, number>();
  for (const [need, group] of groupByNeed(drafts))
    if (isSeenBy(viewer, group[0]!)) counts.set(need, group.length);
  return counts;
}

export function isSeenBy(viewer: Caller<Role>, { agentId, need }: Listed): boolean {
  return maySee(viewer, { agentId, scopes: need.scopes });
}

export function countAll(seen: Map<Need, number>): number {
  return [...seen.values()].reduce((sum, count) => sum + count, 0);
}

export async function countWaiting(app: Installation, viewer: Caller<Role>): Promise<number> {
  return countAll(countSeen(viewer, await app.backlog.read()));
}

/** The scopes whose drafts a director sees. Null for those who see every draft. */
export function scopesSeenBy(viewer: Caller<Role>): string[] | null {
  return viewer.role === "director" ? [...new Set(viewer.holdings.map(({ scope }) => scope))] : null;
}

/** A director has a tab for each of their scopes, and anyone else for each scope in which something waits. */
export function countByScope(seen: Map<Need, number>, viewer: Caller<Role>): InboxCounts["scopes"] {
  const counts = new Map<string, number>();
  for (const [need, count] of seen)
    for (const scope of need.scopes) counts.set(scope, (counts.get(scope) ?? 0) + count);
  const tabs = scopesSeenBy(viewer) ?? [...counts.keys()].filter((scope) => scope !== OWNER_SCOPE);
  return tabs.sort().map((scope) => ({ scope, count: counts.get(scope) ?? 0 }));
}
