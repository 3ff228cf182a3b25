// Checks RFC 6962 proofs. Safe in a browser. Take each tree head from `checkCheckpoint`: a proof
// says nothing unless the size and the root were signed together.
import type { TreeHead } from "./check-checkpoint";
import { sameBytes } from "./encoding";
import { HASH_BYTES, nodeHash } from "./merkle-hash";
import type { Primitives } from "./primitives";
import { ProofError } from "./proof-error";
import { consistencyPath, inclusionPath, type Span } from "./subtrees";

type Step = { hash: Uint8Array; onLeft: boolean };

/** Throws unless the entry is in the tree, at that index. */
export function checkInclusion(
  crypto: Primitives,
  entry: { index: number; leafHash: Uint8Array },
  tree: TreeHead,
  proof: readonly Uint8Array[],
): void {
  const steps = stepsOf(proof, inclusionPath(entry.index, tree.size), entry.index);
  if (!sameBytes(climb(crypto, wholeHash(entry.leafHash), steps), tree.root)) {
    throw new ProofError(
      `The proof does not show this to be entry ${entry.index} of the tree of ${tree.size} entries.`,
    );
  }
}

/** Throws unless the newer tree begins with every entry of the older, unchanged and in order. */
export function checkConsistency(
  crypto: Primitives,
  older: TreeHead,
  newer: TreeHead,
  proof: readonly Uint8Array[],
): void {
  const { node, siblings } = consistencyPath(older.size, newer.size);
  const isOlderRoot = node.start === 0;
  const shared = isOlderRoot ? older.root : wholeHash(proof[0]);
  const steps = stepsOf(isOlderRoot ? proof : proof.slice(1), siblings, node.start);
  // Whatever lies to the right of the shared node came later, so the older tree is the rest.
  const olderSteps = steps.filter((step) => step.onLeft);
  if (
    !sameBytes(climb(crypto, shared, olderSteps), older.root) ||
    !sameBytes(climb(crypto, shared, steps), newer.root)
  ) {
    throw new ProofError(
      `The proof does not show that the tree of ${newer.size} entries extends the one of ${older.size}.`,
    );
  }
}

function stepsOf(proof: readonly Uint8Array[], siblings: Span[], from: number): Step[] {
  if (proof.length > siblings.length) throw new ProofError("The proof has too many hashes.");
  return siblings.map((sibling, i) => ({ hash: wholeHash(proof[i]), onLeft: sibling.start < from }));
}

/** Two hashes are joined with no separator, so one of another length could borrow from its neighbour. */
function wholeHash(hash: Uint8Array | undefined): Uint8Array {
  if (!hash) throw new ProofError("The proof has too few hashes.");
  if (hash.length !== HASH_BYTES) throw new ProofError(`A hash has ${hash.length} bytes, not ${HASH_BYTES}.`);
  return hash;
}

function climb(crypto: Primitives, from: Uint8Array, steps: Step[]): Uint8Array {
  return steps.reduce(
    (below, { hash, onLeft }) => (onLeft ? nodeHash(crypto, hash, below) : nodeHash(crypto, below, hash)),
    from,
  );
}
