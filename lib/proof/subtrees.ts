// The shape of an RFC 6962 tree. Plain arithmetic throughout, because bit operators stop at 2^31.
import { isCount } from "./encoding";
import { ProofError } from "./proof-error";

/** The entries from `start` up to, but not including, `end`. */
export type Span = { start: number; end: number };

/** A complete subtree: the 2^level entries that end with entry `last`. */
export type Subtree = { last: number; level: number };

/** The complete subtrees that make up a node's span, largest first. */
export function subtreesOf({ start, end }: Span): Subtree[] {
  const subtrees: Subtree[] = [];
  for (let rest = end - start, level = 0; rest > 0; rest = Math.floor(rest / 2), level++) {
    if (rest % 2 === 1) subtrees.push({ last: start + rest * 2 ** level - 1, level });
  }
  return subtrees.reverse();
}

/** The nodes whose hashes prove that entry `index` is in a tree of `size` entries, lowest first. */
export function inclusionPath(index: number, size: number): Span[] {
  if (!isCount(index) || !isCount(size) || index >= size) {
    throw new ProofError(`A tree of ${size} entries has no entry ${index}.`);
  }
  return descend(size, index, (node) => node.end - node.start === 1).siblings;
}

/**
 * The nodes whose hashes prove that one tree extends another: the highest node that ends where the
 * older tree ends, and the siblings on its way to the newer root, lowest first.
 */
export function consistencyPath(olderSize: number, newerSize: number): { node: Span; siblings: Span[] } {
  if (olderSize === 0) throw new ProofError("The older tree is empty, so there is nothing to prove.");
  if (!isCount(olderSize) || !isCount(newerSize) || olderSize > newerSize) {
    throw new ProofError(`A tree of ${newerSize} entries cannot extend one of ${olderSize}.`);
  }
  return descend(newerSize, olderSize - 1, (node) => node.end === olderSize);
}

/** Walks from the root towards an entry, noting each branch not taken. */
function descend(
  size: number,
  index: number,
  stop: (node: Span) => boolean,
): { node: Span; siblings: Span[] } {
  const siblings: Span[] = [];
  let node = { start: 0, end: size };
  while (!stop(node)) {
    let width = 1;
    while (width * 2 < node.end - node.start) width *= 2;
    const left = { start: node.start, end: node.start + width };
    const right = { start: left.end, end: node.end };
    siblings.push(index < left.end ? right : left);
    node = index < left.end ? left : right;
  }
  return { node, siblings: siblings.reverse() };
}
