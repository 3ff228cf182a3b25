import type { Db } from "@/lib/platform/database/open-database";
import type { Installation } from "../installation";
import type { Row } from "../record/rows";
import { readActorNames } from "../register/read-versions";

const PAGE = 50;

type Stored = Omit<Row<"Source">, "text">;
export type SourceVersion = Stored & { by: string };

async function withNames(db: Db, rows: Stored[]): Promise<SourceVersion[]> {
  const nameOf = await readActorNames(db, [...new Set(rows.map(({ actorId }) => actorId))]);
  return rows.map((row) => ({ ...row, by: nameOf(row.actorId) }));
}

/** The newest version of each source, by name. */
export async function listSources(
  { db, pool }: Installation,
  from = "",
): Promise<{ sources: SourceVersion[]; next?: string }> {
  // Prisma's `distinct` would fetch every version and choose in memory.
  const { rows } = await pool.query<Stored>(
    `SELECT DISTINCT ON (key) id, key, name, version, current, "actorId", "createdAt"
     FROM "Source" WHERE key >= $1 ORDER BY key, version DESC LIMIT $2`,
    [from, PAGE + 1],
  );
  return { sources: await withNames(db, rows.slice(0, PAGE)), next: rows[PAGE]?.key };
}

/** One version with its text, and the latest versions of the same source. */
export async function readSource(
  db: Db,
  id: string,
): Promise<{ source: Row<"Source">; versions: SourceVersion[] } | undefined> {
  const source = await db.source.findUnique({ where: { id } });
  if (!source) return undefined;
  const where = { key: source.key };
  const rows = await db.source.findMany({
    omit: { text: true },
    where,
    orderBy: { version: "desc" },
    take: PAGE,
  });
  return { source, versions: await withNames(db, rows) };
}
