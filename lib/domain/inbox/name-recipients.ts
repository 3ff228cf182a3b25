import type { Db } from "@/lib/platform/database/open-database";
import type { Row } from "../record/rows";

export type Named = Pick<Row<"Person">, "name" | "kind">;

/** Only an exact match is given a name, so that a near miss never borrows the trust of the real address. */
export async function nameRecipients(db: Db, identities: string[]): Promise<Map<string, Named>> {
  if (identities.length === 0) return new Map();
  const claims = await db.$queryRaw<(Named & { identity: string })[]>`
    SELECT i.id AS identity, name, kind::text FROM "Identity" i JOIN "Person" p ON p.id = i."personId"
    WHERE i.id = ANY (${identities})`;
  return new Map(claims.map(({ identity, ...person }) => [identity, person]));
}
