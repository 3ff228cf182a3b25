import type { InboxCounts } from "@/lib/contract/inbox";
import { OWNER_SCOPE, type Role } from "@/lib/contract/person";
import type { Caller } from "../directory/caller";
import { visibleTo } from "../drafts/access";
import type { Installation } from "../installation";

export function countWaiting(app: Installation, viewer: Caller<Role>): Promise<number> {
  return app.db.draft.count({ where: { state: "waiting", ...visibleTo(viewer) } });
}

/** The scopes whose drafts a director sees. Null for those who see every draft. */
export function scopesSeenBy(viewer: Caller<Role>): string[] | null {
  return viewer.role === "director" ? [...new Set(viewer.holdings.map(({ scope }) => scope))] : null;
}

/** A director has a tab for each of their scopes, and anyone else for each scope in which something waits. */
export async function countByScope(
  app: Installation,
  viewer: Caller<Role>,
): Promise<Omit<InboxCounts, "yours">> {
  const own = scopesSeenBy(viewer);
  const { rows } = await app.pool.query<{ scopes: string[]; count: number }>(
    `SELECT scopes, count(*)::int FROM "Draft"
     WHERE state = 'waiting' AND ($1::text[] IS NULL OR scopes && $1) GROUP BY scopes`,
    [own],
  );
  const sum = (groups: typeof rows): number => groups.reduce((total, { count }) => total + count, 0);
  const tabs =
    own ?? [...new Set(rows.flatMap(({ scopes }) => scopes))].filter((scope) => scope !== OWNER_SCOPE);
  return {
    all: sum(rows),
    scopes: tabs
      .sort()
      .map((scope) => ({ scope, count: sum(rows.filter(({ scopes }) => scopes.includes(scope))) })),
  };
}
