// Reads a stretch of the Record back, and checks it against the signed head.
import type { Leaf } from "@/lib/contract/entries/catalogue";
import { planFrontier } from "@/lib/proof/plan-proof";
import { appendLeaf, type Frontier, rootOf } from "@/lib/proof/tree";
import type { Installation } from "../installation";
import type { Row } from "../record/rows";
import { extendsTree, readStoredHashes } from "../record/writer/anchor";

type Stored = Row<"Entry"> & { details: string[] };

/** Returns the first fault among the entries from `from` up to `to`, if there is one. */
export async function checkStretch(
  app: Installation,
  signed: Frontier,
  from: number,
  to: number,
): Promise<string | undefined> {
  const { rows } = await app.pool.query<Stored>(
    `SELECT *, ARRAY(SELECT encode(sha256(bytes), 'hex') FROM "Detail" WHERE "entryId" = id ORDER BY position) AS details
     FROM "Entry" WHERE id >= $1 AND id < $2 ORDER BY id`,
    [from, to],
  );
  const plan = planFrontier(from);
  let tree = plan.build(await readStoredHashes(app.pool, plan));
  for (const { id, leaf, hashes } of rows) {
    if (id !== tree.size) break;
    const grown = appendLeaf(tree, leaf);
    if (!grown.stored.equals(hashes)) return `Entry ${id} is not the one that was hashed.`;
    tree = grown.tree;
  }
  if (tree.size < to) return `Entry ${tree.size} is missing.`;
  if (!(await extendsTree(app.pool, { size: to, root: rootOf(tree) }, signed)))
    return `The entries up to ${to - 1} are not the ones that were signed.`;

  const bare: number[] = [];
  for (const row of rows) {
    const leaf = JSON.parse(Buffer.from(row.leaf).toString()) as Leaf;
    if (!repeats(row, leaf)) return `Entry ${row.id} is filed under something that it does not say.`;
    if (row.details.length === 0 && leaf.details.length > 0) bare.push(row.id);
    else if (row.details.join() !== leaf.details.map(({ hash }) => hash).join())
      return `The details of entry ${row.id} are not the ones that were hashed.`;
  }
  return (await findUnerased(app, bare)) ?? (await checkDrafts(app, from, to));
}

function repeats(row: Stored, { time, type, actor, draft = "", person = "" }: Leaf): boolean {
  const columns = [row.at.toISOString(), row.type, row.actorId, row.draftId, row.personId];
  return columns.join() === [time, type, actor, draft, person].join();
}

async function findUnerased(app: Installation, bare: number[]): Promise<string | undefined> {
  if (bare.length === 0) return undefined;
  const { rows } = await app.pool.query<{ id: number }>(
    `SELECT unnest($1::int[]) AS id EXCEPT
     SELECT json_array_elements_text(convert_from(leaf, 'UTF8')::json #> '{facts,entries}')::int FROM "Entry"
     WHERE type IN ('erasure.draft', 'erasure.person', 'erasure.mentions') AND id > $2 ORDER BY id LIMIT 1`,
    [bare, bare[0]],
  );
  return rows[0] && `The details of entry ${rows[0].id} are missing, and nobody erased them.`;
}

/** For each revision that the stretch tells of: its payload, and the approvals that its draft rests on. */
async function checkDrafts(app: Installation, from: number, to: number): Promise<string | undefined> {
  const { rows } = await app.pool.query<{ id: number; intact: boolean; approved: boolean }>(
    `SELECT * FROM (
       SELECT e.id,
         EXISTS (
           SELECT FROM "Revision" r WHERE r.id = e."draftId" || '.' || leaf_fact(e.leaf, 'revision') AND (
             encode(sha256(r.bytes), 'hex') = leaf_fact(e.leaf, 'payloadHash')
             OR r.bytes = '' AND EXISTS (SELECT FROM "Entry" WHERE "draftId" = e."draftId" AND type = 'erasure.draft'))
         ) AS intact,
         (SELECT "approvalIds" FROM "Draft" WHERE id = e."draftId") <@ ARRAY(
           SELECT leaf_fact(leaf, 'approval') FROM "Entry" WHERE "draftId" = e."draftId" AND type || '' = 'draft.approved'
         ) AS approved
       FROM "Entry" e WHERE e.id >= $1 AND e.id < $2 AND e.type IN ('draft.submitted', 'draft.revised') OFFSET 0
     ) checked WHERE NOT intact OR approved IS NOT TRUE ORDER BY id LIMIT 1`,
    [from, to],
  );
  const [fault] = rows;
  if (!fault) return undefined;
  return fault.intact
    ? `The draft of entry ${fault.id} rests on an approval that is not on the Record.`
    : `The payload of entry ${fault.id} is not the one that was hashed.`;
}
