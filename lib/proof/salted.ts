// A hash stays in the Record for ever. The salt is erased with the content, so that nobody can
// afterwards confirm a guess at a short text, such as an address, by hashing it.
import { randomBytes } from "node:crypto";
import { canonicalJson } from "./canonical";
import { sha256Hex } from "./digest";

type Sealed = { bytes: Buffer; hash: string };

const SALT_BYTES = 16;
// Asking the system for randomness costs more than hashing a detail, so one call serves many salts.
const POOL_BYTES = 256 * SALT_BYTES;
let pool = Buffer.alloc(0);
let used = 0;

/** 128 random bits, in hex. */
export function newSalt(): string {
  if (used === pool.length) {
    pool = randomBytes(POOL_BYTES);
    used = 0;
  }
  used += SALT_BYTES;
  return pool.toString("hex", used - SALT_BYTES, used);
}

/** The bytes an approval is bound to, and their hash. */
export function sealPayload(payload: unknown): Sealed & { salt: string } {
  const salt = newSalt();
  return { salt, ...seal({ payload, salt }) };
}

/** The erasable part of a Record entry, and the hash that its leaf keeps. */
export function sealDetail(data: unknown): Sealed {
  return seal({ data, salt: newSalt() });
}

function seal(value: object): Sealed {
  const bytes = Buffer.from(canonicalJson(value));
  return { bytes, hash: sha256Hex(bytes) };
}
