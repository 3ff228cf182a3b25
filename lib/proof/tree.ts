// The Record's Merkle tree as its writer sees it: only the right-hand edge is needed to grow it.
import { isCount } from "./encoding";
import { HASH_BYTES, leafHash, nodeHash } from "./merkle-hash";
import { NODE_PRIMITIVES } from "./node-primitives";
import { ProofError } from "./proof-error";
import { subtreesOf } from "./subtrees";

/** The roots of a tree's complete subtrees, largest first: one for each 1 in its size in binary. */
export type Frontier = { size: number; hashes: readonly Buffer[] };

export const EMPTY_TREE: Frontier = { size: 0, hashes: [] };

/**
 * Returns the tree with one more leaf, and what to store with the entry: the hashes it completes,
 * which are its leaf hash and then the root of each complete subtree that ends at it, lowest first.
 */
export function appendLeaf(tree: Frontier, leaf: Uint8Array): { tree: Frontier; stored: Buffer } {
  const hashes = [...tree.hashes];
  let hash = leafHash(NODE_PRIMITIVES, leaf);
  const completed = [hash];
  // Adding a leaf is adding 1 in binary: each carry joins two subtrees of the same height.
  for (let rest = tree.size; rest % 2 === 1; rest = (rest - 1) / 2) {
    const left = hashes.pop();
    if (!left) throw new ProofError(`The frontier has too few hashes for a tree of ${tree.size} entries.`);
    hash = nodeHash(NODE_PRIMITIVES, left, hash);
    completed.push(hash);
  }
  hashes.push(hash);
  return { tree: { size: tree.size + 1, hashes }, stored: Buffer.concat(completed) };
}

export function rootOf({ hashes }: Frontier): Buffer {
  if (hashes.length === 0) return NODE_PRIMITIVES.sha256();
  return hashes.reduceRight((right, left) => nodeHash(NODE_PRIMITIVES, left, right));
}

export function packFrontier(tree: Frontier): Buffer {
  return Buffer.concat(tree.hashes);
}

export function unpackFrontier(size: number, bytes: Uint8Array): Frontier {
  if (!isCount(size)) throw new ProofError(`A tree cannot have ${size} entries.`);
  const subtrees = subtreesOf({ start: 0, end: size });
  const expected = subtrees.length * HASH_BYTES;
  if (bytes.length !== expected) {
    throw new ProofError(
      `The frontier of a tree of ${size} entries has ${expected} bytes, not ${bytes.length}.`,
    );
  }
  const copy = Buffer.from(bytes);
  return { size, hashes: subtrees.map((_, i) => copy.subarray(i * HASH_BYTES, (i + 1) * HASH_BYTES)) };
}
