// Keys as Go's sumdb/note writes them: `name+id+base64(algorithm, key)`.
import { fromBase64, toBase64, toHex, utf8 } from "./encoding";
import type { Primitives } from "./primitives";
import { ProofError } from "./proof-error";

/** `bytes` is a public key, or a private key's seed. `id` is eight hex digits. */
export type NoteKey = { name: string; id: string; bytes: Uint8Array };

export const KEY_ID_BYTES = 4;
export const KEY_BYTES = 32;
export const PRIVATE_KEY_PREFIX = "PRIVATE+KEY+";
const ED25519 = 1;

export function isKeyName(name: string): boolean {
  return /^[^+\p{White_Space}\p{Control}\p{Surrogate}]+$/u.test(name);
}

export function keyId(crypto: Primitives, name: string, publicKey: Uint8Array): string {
  const hash = crypto.sha256(utf8(`${name}\n`), Uint8Array.of(ED25519), publicKey);
  return toHex(hash.subarray(0, KEY_ID_BYTES));
}

export function formatKey({ name, id, bytes }: NoteKey): string {
  return `${name}+${id}+${toBase64(Uint8Array.of(ED25519, ...bytes))}`;
}

/** Errors never quote the text, which may be a secret. */
export function parseKey(text: string, what: string): NoteKey {
  const [, name = "", id = "", encoded = ""] = /^([^+]+)\+([0-9a-f]{8})\+(.+)$/.exec(text) ?? [];
  if (!isKeyName(name)) throw new ProofError(`${what} does not have the form name+id+key.`);
  const typed = fromBase64(encoded, what);
  if (typed[0] !== ED25519 || typed.length !== 1 + KEY_BYTES) {
    throw new ProofError(`${what} is not an Ed25519 key.`);
  }
  return { name, id, bytes: typed.subarray(1) };
}

export function parseVerifierKey(crypto: Primitives, text: string): NoteKey {
  if (text.startsWith(PRIVATE_KEY_PREFIX)) {
    throw new ProofError("This is a private key. Keep it secret, and check with the verifier key.");
  }
  const key = parseKey(text, "The verifier key");
  if (key.id !== keyId(crypto, key.name, key.bytes)) {
    throw new ProofError("The verifier key is damaged: its id does not match its name and key.");
  }
  return key;
}
