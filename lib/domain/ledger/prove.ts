import type { Pool } from "pg";
import { failure, type Outcome } from "@/lib/contract/outcome";
import type { Db } from "@/lib/platform/database/open-database";
import { prepared } from "@/lib/platform/database/prepared";
import type { TreeHead } from "@/lib/proof/check-checkpoint";
import type { Consistency } from "@/lib/proof/check-extension";
import { checkInclusion } from "@/lib/proof/check-proof";
import { openCheckpoint } from "@/lib/proof/checkpoint";
import { sha256Hex } from "@/lib/proof/digest";
import { toBase64 } from "@/lib/proof/encoding";
import { leafHash } from "@/lib/proof/merkle-hash";
import { NODE_PRIMITIVES } from "@/lib/proof/node-primitives";
import { type Plan, planConsistency, planInclusion, type StoredHashes } from "@/lib/proof/plan-proof";
import { ProofError } from "@/lib/proof/proof-error";
import { formatTlogProof } from "@/lib/proof/tlog-proof";
import type { Installation } from "../installation";
import type { OpenEntry } from "./open-entry";

export function readCheckpoint(db: Db): Promise<{ size: number; checkpoint: string }> {
  return db.head.findFirstOrThrow({ select: { size: true, checkpoint: true } });
}

const HASHES = prepared(
  `SELECT id, hashes FROM unnest($1::int[]) wanted(id), LATERAL (SELECT hashes FROM "Entry" WHERE id = wanted.id OFFSET 0) found`,
);

async function readHashes(pool: Pool, plans: readonly Plan<unknown>[]): Promise<StoredHashes> {
  const wanted = new Set(plans.flatMap(({ entries }) => entries));
  const { rows } = await pool.query<{ id: number; hashes: Buffer }>(HASHES, [[...wanted]]);
  return new Map(rows.map(({ id, hashes }) => [id, hashes]));
}

export type EntryProof = {
  index: number;
  /** A tlog-proof file, unless the hashes to make one are missing. */
  file: string | undefined;
  /** What is wrong, if the proof or the hash of a detail does not check out. */
  fault: string | undefined;
};

/** Proves entries against today's checkpoint, and checks each proof and detail as an outsider would. */
export async function proveEntries(
  app: Installation,
  entries: readonly OpenEntry[],
): Promise<{ checkpoint: string; proofs: EntryProof[] }> {
  const { size, checkpoint } = await readCheckpoint(app.db);
  const signed = entries.filter(({ leaf }) => leaf.index < size);
  const plans = new Map(signed.map(({ leaf: { index } }) => [index, planInclusion(index, size)]));
  const stored = await readHashes(app.pool, [...plans.values()]);
  let tree: TreeHead | undefined;

  const proofs = entries.map(({ leaf: { index, details }, bytes }): EntryProof => {
    let file: string | undefined;
    try {
      const hashes = plans.get(index)?.build(stored);
      if (!hashes) throw new ProofError("The signed checkpoint does not reach it.");
      file = formatTlogProof({ index, checkpoint, hashes });
      tree ??= openCheckpoint(checkpoint, [app.signer.verifierKey]);
      checkInclusion(
        NODE_PRIMITIVES,
        { index, leafHash: leafHash(NODE_PRIMITIVES, bytes.leaf) },
        tree,
        hashes,
      );
    } catch (error) {
      if (!(error instanceof ProofError)) throw error;
      return { index, file, fault: error.message };
    }
    const named = new Set(details.map(({ hash }) => hash));
    const intact = bytes.details.every((detail) => named.has(sha256Hex(detail)));
    return { index, file, fault: intact ? undefined : "Its details are not the ones that were hashed." };
  });
  return { checkpoint, proofs };
}

/** For a size that the Record has not reached there are no hashes, and the checkpoint itself shows why. */
export async function proveConsistency(
  { db, pool }: Installation,
  olderSize: number,
): Promise<Outcome<Consistency>> {
  if (!Number.isSafeInteger(olderSize) || olderSize < 1) {
    return failure("invalid", "from: Give the size of the earlier checkpoint.");
  }
  const { size, checkpoint } = await readCheckpoint(db);
  const plan = olderSize <= size && planConsistency(olderSize, size);
  const hashes = plan ? plan.build(await readHashes(pool, [plan])) : [];
  return { ok: true, value: { checkpoint, hashes: hashes.map(toBase64) } };
}
