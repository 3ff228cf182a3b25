import type { PersonKind } from "@/lib/contract/person";
import { escapeLike } from "@/lib/platform/database/escape-like";
import type { Prisma } from "@/lib/platform/database/generated/client";
import type { Db } from "@/lib/platform/database/open-database";
import { nameKey } from "../../door/text/sign-off";
import { type Row, typed } from "../../record/rows";

export const PAGE_SIZE = 50;

export type PeopleQuery = { q?: string; kind?: PersonKind | "offboarded"; cursor?: string };
export type PeoplePage = { people: Row<"Person">[]; total: number; next?: string };

/** In order of name. `q` finds any part of a name, address, number or handle, or a whole tag. */
export async function listPeople(
  db: Db,
  { q, kind, cursor }: PeopleQuery,
  size = PAGE_SIZE,
): Promise<PeoplePage> {
  const where = { ...(kind === "offboarded" ? { active: false } : { active: true, kind }), ...matching(q) };
  const last = cursor ? await db.person.findUnique({ where: { id: cursor } }) : null;
  const later = last && {
    nameKey: { gte: last.nameKey },
    OR: [{ nameKey: { gt: last.nameKey } }, { id: { gt: last.id } }],
  };
  const [rows, total] = await Promise.all([
    db.person.findMany({
      where: { AND: [where, later ?? {}] },
      orderBy: [{ nameKey: "asc" }, { id: "asc" }],
      take: size + 1,
    }),
    db.person.count({ where }),
  ]);
  const people = rows.slice(0, size).map((row) => typed("Person", row));
  return { people, total, next: rows.length > size ? people.at(-1)?.id : undefined };
}

function matching(given = ""): Prisma.PersonWhereInput {
  const q = given.trim().toLowerCase();
  if (!q) return {};
  const words = q.split(/\s+/).map(nameKey).filter(Boolean);
  // A number is stored with its country code and without the zero that people dial at home.
  const digits = /^[\d\s()+-]+$/.test(q) && q.replace(/\D/g, "").replace(/^0+/, "");
  const identity = digits || escapeLike(q);
  return {
    OR: [
      ...(words.length > 0 ? [{ AND: words.map((word) => ({ nameKey: { contains: word } })) }] : []),
      { claims: { some: { id: { contains: identity } } } },
      { tags: { has: q } },
    ],
  };
}

/** One page of a list that is already in memory. */
export function pageAfter<T extends { id: string }>(
  all: T[],
  cursor: string | undefined,
): { rows: T[]; next?: string } {
  const start = all.findIndex(({ id }) => id === cursor) + 1;
  const rows = all.slice(start, start + PAGE_SIZE);
  return { rows, next: start + PAGE_SIZE < all.length ? rows.at(-1)?.id : undefined };
}
