import { z } from "zod";
import type { FactsOf, Leaf } from "@/lib/contract/entries/catalogue";
import { type Grant, type PersonKind } from "@/lib/contract/person";
import { nameKey } from "../../door/text/sign-off";
import type { Installation } from "../../installation";
import { scopeId } from "../standing";
import { PAGE_SIZE } from "./list-people";

/** Authority comes from the leaf, so it is known even where the rest has been erased. */
export type PastPerson = {
  id: string;
  name: string;
  kind: PersonKind;
  identities: string[];
  grants: Grant[];
};

type Found = { id: string; name: string; leaf: Buffer; detail: Buffer | null };

// OFFSET 0 keeps the look-up on the person's own entries, however common these types are in the Record.
const LATEST_ENTRIES = `
  SELECT p.id, p.name, e.leaf, d.bytes AS detail
  FROM "Person" p
  CROSS JOIN LATERAL (
    SELECT * FROM (SELECT id, type, leaf FROM "Entry" WHERE "personId" = p.id AND id <= $1 ORDER BY id DESC OFFSET 0) own
    WHERE type IN ('person.added', 'person.changed', 'person.offboarded') ORDER BY id DESC LIMIT 1
  ) e
  LEFT JOIN "Detail" d ON d."entryId" = e.id AND d.position = 0
  WHERE e.type <> 'person.offboarded'`;
const BY_NAME = `ORDER BY p."nameKey", p.id`;

const saved = z.object({ after: z.object({ name: z.string(), identities: z.array(z.string()) }) });

/** A page of everyone who was in the Directory just after an entry, ordered and searched by today's names. */
export async function peopleAt(
  app: Installation,
  index: number,
  { q = "", cursor = "" }: { q?: string; cursor?: string },
): Promise<{ people: PastPerson[]; next?: string }> {
  const { rows } = await app.pool.query<Found>(
    `${LATEST_ENTRIES} AND strpos(p."nameKey", $2) > 0
      AND (p."nameKey", p.id) > (coalesce((SELECT "nameKey" FROM "Person" WHERE id = $3), ''), $3)
      ${BY_NAME} LIMIT ${PAGE_SIZE + 1}`,
    [index, nameKey(q), cursor],
  );
  const people = await readPeople(app, rows.slice(0, PAGE_SIZE));
  return { people, next: rows.length > PAGE_SIZE ? people.at(-1)?.id : undefined };
}

/** The owner, and those with a scope of their own, just after an entry. */
export async function holdersAt(app: Installation, index: number): Promise<PastPerson[]> {
  // An entry that has never changed held then what it holds now, which spares reading nearly everyone.
  // As a union, because comparing every row's grants takes longer than all the rest.
  const { rows } = await app.pool.query<Found>(
    `${LATEST_ENTRIES} AND p.id IN (
      SELECT id FROM "Person" WHERE version > 1 OR kind = 'owner' UNION SELECT id FROM "Person" WHERE grants <> '[]'
    ) ${BY_NAME}`,
    [index],
  );
  const holders = rows.filter(({ leaf }) => {
    const { kind, grants } = standingIn(leaf);
    return kind === "owner" || grants.length > 0;
  });
  return readPeople(app, holders);
}

function standingIn(leaf: Buffer): FactsOf<"person.added"> {
  return (JSON.parse(leaf.toString()) as Leaf<"person.added">).facts;
}

/** What an entry's detail holds, unless it has been erased. */
export function dataIn(bytes: Uint8Array | null | undefined): unknown {
  return bytes?.length ? (JSON.parse(Buffer.from(bytes).toString()) as { data: unknown }).data : undefined;
}

async function readPeople(app: Installation, rows: Found[]): Promise<PastPerson[]> {
  const scopes = new Map((await app.db.scope.findMany()).map(({ id }) => [scopeId(id), id]));
  return rows.map(({ id, name, leaf, detail }) => {
    const { kind, grants } = standingIn(leaf);
    return {
      id,
      kind,
      ...(saved.safeParse(dataIn(detail)).data?.after ?? { name, identities: [] }),
      grants: grants.map(({ scope, upTo }) => ({
        scope: scopes.get(scope) ?? scope,
        ...(upTo && { upTo: upTo.amount, currency: upTo.currency }),
      })),
    };
  });
}
