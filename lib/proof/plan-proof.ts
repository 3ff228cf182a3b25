// Builds RFC 6962 proofs from the hashes stored with each entry. The checking twin is check-proof.ts.
import { isCount } from "./encoding";
import { HASH_BYTES } from "./merkle-hash";
import { ProofError } from "./proof-error";
import { consistencyPath, inclusionPath, type Span, subtreesOf } from "./subtrees";
import { type Frontier, rootOf } from "./tree";

/** By entry index, the `stored` bytes that `appendLeaf` gave for that entry. */
export type StoredHashes = ReadonlyMap<number, Uint8Array>;

/**
 * Fetch the stored hashes of `entries` in one query, then `build`. Stored hashes never change, so a
 * plan works for any size the tree has ever had. Nothing here shows that they are genuine: check the
 * result against a signed checkpoint.
 */
export type Plan<Result> = { entries: number[]; build(stored: StoredHashes): Result };

/** Proves that entry `index` is among the first `size` entries. */
export function planInclusion(index: number, size: number): Plan<Buffer[]> {
  return planHashes(inclusionPath(index, size));
}

/** Proves that the first `newerSize` entries begin with the first `olderSize`. */
export function planConsistency(olderSize: number, newerSize: number): Plan<Buffer[]> {
  const { node, siblings } = consistencyPath(olderSize, newerSize);
  // A node that starts at 0 is the older root, which the checker already has.
  return planHashes(node.start === 0 ? siblings : [node, ...siblings]);
}

/** The tree as it stood at `size` entries. */
export function planFrontier(size: number): Plan<Frontier> {
  if (!isCount(size)) throw new ProofError(`A tree cannot have ${size} entries.`);
  const span = { start: 0, end: size };
  return { entries: entriesFor([span]), build: (stored) => readFrontier(span, stored) };
}

function planHashes(spans: Span[]): Plan<Buffer[]> {
  return {
    entries: entriesFor(spans),
    build: (stored) => spans.map((span) => rootOf(readFrontier(span, stored))),
  };
}

function entriesFor(spans: Span[]): number[] {
  return spans.flatMap((span) => subtreesOf(span).map(({ last }) => last)).sort((a, b) => a - b);
}

function readFrontier(span: Span, stored: StoredHashes): Frontier {
  const hashes = subtreesOf(span).map(({ last, level }) => {
    const hash = stored.get(last)?.subarray(level * HASH_BYTES, (level + 1) * HASH_BYTES);
    if (hash?.length !== HASH_BYTES) {
      throw new ProofError(`The stored hashes of entry ${last} are missing or cut short.`);
    }
    return Buffer.from(hash);
  });
  return { size: span.end - span.start, hashes };
}
