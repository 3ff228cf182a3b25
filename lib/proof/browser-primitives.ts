// Not Web Crypto: that is asynchronous, and absent from a page served over plain HTTP on an office network.
import { ed25519 } from "@noble/curves/ed25519.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes } from "@noble/hashes/utils.js";
import type { Primitives } from "./primitives";

const SIGNATURE_BYTES = 64;

export const BROWSER_PRIMITIVES: Primitives = {
  sha256: (...parts) => sha256(concatBytes(...parts)),
  // The library's default rules (ZIP 215) accept encodings that RFC 8032 forbids.
  verifyEd25519: (publicKey, message, signature) =>
    signature.length === SIGNATURE_BYTES && ed25519.verify(signature, message, publicKey, { zip215: false }),
};
