// The shape of an RFC 6962 tree. Plain arithmetic throughout, because bit operators stop at 2^31.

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
