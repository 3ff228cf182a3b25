import type { Db } from "@/lib/platform/database/open-database";
import type { Row } from "../record/rows";

export type Named = Pick<Row<"Person">, "name" | "kind">;

/** Only an exact match is given a name, so that a near miss never borrows the trust of the real address. */
export async function nameRecipients(db: Db, identities: string[]): Promise<Map<string, Named>> {
  if (identities.length === 0) return new Map();
  const claims = await db.identity.findMany({
    where: { id: { in: [...new Set(identities)] } },
    select: { id: true, person: { select: { name: true, kind: true } } },
  });
  return new Map(claims.map(({ id, person }) => [id, person]));
}
