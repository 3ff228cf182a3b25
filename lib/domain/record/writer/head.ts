import type { PoolClient } from "pg";
import { openCheckpoint } from "@/lib/proof/checkpoint";
import type { Signer } from "@/lib/proof/signed-note";
import { type Frontier, rootOf, unpackFrontier } from "@/lib/proof/tree";
import type { Row } from "../rows";

export type Head = { stamp: string; tree: Frontier };

/** Trusts the stored head only if our own key signed it, so that we never sign a tree someone else made. */
export function authenticateHead(row: Row<"Head">, signer: Signer): Head {
  const tree = unpackFrontier(row.size, row.frontier);
  if (tree.size > 0) {
    const signed = openCheckpoint(row.checkpoint, [signer.verifierKey]);
    if (signed.size !== tree.size || !signed.root.equals(rootOf(tree))) {
      throw new Error("The Record's head is not the one that was signed");
    }
  }
  return { stamp: row.stamp, tree };
}

/** Until the transaction ends, no other process can commit. */
export async function lockHead(client: PoolClient): Promise<Row<"Head">> {
  const { rows } = await client.query<Row<"Head">>(`SELECT * FROM "Head" FOR UPDATE`);
  if (!rows[0]) throw new Error("The Record's head is missing");
  return rows[0];
}
