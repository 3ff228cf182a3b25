import type { InboxCounts } from "@/lib/contract/inbox";
import { OWNER_SCOPE, type Role } from "@/lib/contract/person";
import type { Caller } from "../directory/caller";
import { maySee } from "../drafts/access";
import type { Installation } from "../installation";
import type { Listed } from "./backlog/read-listed";

export function seenBy(viewer: Caller<Role>, drafts: readonly Listed[]): Listed[] {
  return drafts.filter(({ agentId, need }) => maySee(viewer, { agentId, scopes: need.scopes }));
}

export async function countWaiting(app: Installation, viewer: Caller<Role>): Promise<number> {
  return seenBy(viewer, await app.backlog.read()).length;
}

/** The scopes whose drafts a director sees. Null for those who see every draft. */
export function scopesSeenBy(viewer: Caller<Role>): string[] | null {
  return viewer.role === "director" ? [...new Set(viewer.holdings.map(({ scope }) => scope))] : null;
}

/** A director has a tab for each of their scopes, and anyone else for each scope in which something waits. */
export function countByScope(seen: readonly Listed[], viewer: Caller<Role>): InboxCounts["scopes"] {
  const counts = new Map<string, number>();
  for (const { need } of seen)
    for (const scope of need.scopes) counts.set(scope, (counts.get(scope) ?? 0) + 1);
  const tabs = scopesSeenBy(viewer) ?? [...counts.keys()].filter((scope) => scope !== OWNER_SCOPE);
  return tabs.sort().map((scope) => ({ scope, count: counts.get(scope) ?? 0 }));
}
