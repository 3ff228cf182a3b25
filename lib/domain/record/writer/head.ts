import type { PoolClient } from "pg";
import { openCheckpoint } from "@/lib/proof/checkpoint";
import { newSalt } from "@/lib/proof/salted";
import type { Signer } from "@/lib/proof/signed-note";
import { type Frontier, rootOf, unpackFrontier } from "@/lib/proof/tree";
import type { Row } from "../rows";

/** `home` names this very database and table. Every stamp starts with it, so one that was dumped and reloaded shows. */
export type Head = { stamp: string; home: string; tree: Frontier };

type Locked = Row<"Head"> & Pick<Head, "home">;

export function nextStamp({ home }: Head, epoch: string): string {
  return `${home}${newSalt()}:${epoch}`;
}

/** None where the stamp does not say, and then nothing that is remembered can be trusted. */
export function epochOf({ stamp }: Pick<Head, "stamp">): string | undefined {
  return stamp.split(":")[1];
}

export function authenticateHead(row: Locked, signer: Signer): Head {
  return { stamp: row.stamp, home: row.home, tree: signedTree(row, signer) };
}

/** Trusts the stored head only if our own key signed it, so that we never sign a tree someone else made. */
export function signedTree(row: Row<"Head">, signer: Signer): Frontier {
  const tree = unpackFrontier(row.size, row.frontier);
  if (tree.size > 0) {
    const signed = openCheckpoint(row.checkpoint, [signer.verifierKey]);
    if (signed.size !== tree.size || !signed.root.equals(rootOf(tree))) {
      throw new Error("The Record's head is not the one that was signed");
    }
  }
  return tree;
}

/** Until the transaction ends, no other process can commit. */
export async function lockHead(client: PoolClient): Promise<Locked> {
  const { rows } = await client.query<Locked>(
    `SELECT *, (SELECT oid FROM pg_database WHERE datname = current_database()) || '.' || tableoid || '.' AS home
     FROM "Head" FOR UPDATE`,
  );
  if (!rows[0]) throw new Error("The Record's head is missing");
  return rows[0];
}
