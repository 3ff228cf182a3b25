// Notices that the database is not the one that was last written to, since a restored one holds used approvals.
import type { PoolClient } from "pg";
import type { Settings } from "@/lib/platform/settings";
import { parseCheckpoint, type TreeHead } from "@/lib/proof/check-checkpoint";
import { checkConsistency } from "@/lib/proof/check-proof";
import { NODE_PRIMITIVES } from "@/lib/proof/node-primitives";
import { type Plan, planConsistency, type StoredHashes } from "@/lib/proof/plan-proof";
import { ProofError } from "@/lib/proof/proof-error";
import { type Frontier, rootOf } from "@/lib/proof/tree";
import { AnchorFile } from "./anchor-file";
import type { Head } from "./head";

/** `lostFrom` is the size of the anchored checkpoint, where the Record does not extend it. */
export type Restored = { lostFrom?: number };

type Queryable = Pick<PoolClient, "query">;

export class Anchor {
  private readonly file: AnchorFile;
  /** Another machine may share an outside database, and starts with no anchor. A private one always has its own. */
  private readonly required: boolean;

  constructor({ dataDir, databaseUrl }: Settings) {
    this.file = new AnchorFile(dataDir);
    this.required = !databaseUrl;
  }

  keep(checkpoint: string): void {
    this.file.write(checkpoint);
  }

  /** Call it with the head locked. */
  async findRestore(client: Queryable, { tree, stamp, home }: Head): Promise<Restored | undefined> {
    const anchored = this.file.read();
    if (tree.size === 0) {
      if (!anchored) this.keep("");
      return undefined;
    }
    const kept = anchored?.checkpoint ? parseCheckpoint(anchored.checkpoint) : undefined;
    if (kept && kept.size > 0 && !(await extendsTree(client, kept, tree))) return { lostFrom: kept.size };
    const reloaded = !stamp.startsWith(home);
    return reloaded || (anchored?.copied ?? this.required) ? {} : undefined;
  }
}

/** Whether the stored hashes prove that `newer` begins with `older`. */
export async function extendsTree(client: Queryable, older: TreeHead, newer: Frontier): Promise<boolean> {
  const root = rootOf(newer);
  if (older.size >= newer.size) return older.size === newer.size && root.equals(older.root);
  const plan = planConsistency(older.size, newer.size);
  const stored = await readStoredHashes(client, plan);
  try {
    checkConsistency(NODE_PRIMITIVES, older, { size: newer.size, root }, plan.build(stored));
    return true;
  } catch (error) {
    if (error instanceof ProofError) return false;
    throw error;
  }
}

export async function readStoredHashes(client: Queryable, { entries }: Plan<unknown>): Promise<StoredHashes> {
  const { rows } = await client.query<{ id: number; hashes: Buffer }>(
    `SELECT id, hashes FROM "Entry" WHERE id = ANY($1)`,
    [entries],
  );
  return new Map(rows.map(({ id, hashes }) => [id, hashes]));
}
