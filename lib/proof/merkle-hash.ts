// RFC 6962, section 2.1. The prefixes keep a leaf from ever passing for an inner node.
import { fromBase64 } from "./encoding";
import type { Primitives } from "./primitives";
import { ProofError } from "./proof-error";

export const HASH_BYTES = 32;
const LEAF_PREFIX = Uint8Array.of(0);
const NODE_PREFIX = Uint8Array.of(1);

export function leafHash<Hash extends Uint8Array>(crypto: Primitives<Hash>, leaf: Uint8Array): Hash {
  return crypto.sha256(LEAF_PREFIX, leaf);
}

export function nodeHash<Hash extends Uint8Array>(
  crypto: Primitives<Hash>,
  left: Uint8Array,
  right: Uint8Array,
): Hash {
  return crypto.sha256(NODE_PREFIX, left, right);
}

export function parseHash(base64: string, what: string): Uint8Array {
  const hash = fromBase64(base64, what);
  if (hash.length !== HASH_BYTES) throw new ProofError(`${what} is not ${HASH_BYTES} bytes long.`);
  return hash;
}
