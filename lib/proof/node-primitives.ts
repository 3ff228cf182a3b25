import { createPublicKey, hash, verify } from "node:crypto";
import type { Primitives } from "./primitives";

export const NODE_PRIMITIVES: Primitives<Buffer> = {
  // By way of a string, the digest lands in Node's pool of buffers. One with memory of its own takes twice as long.
  sha256: (...parts) => Buffer.from(hash("sha256", Buffer.concat(parts), "binary"), "binary"),
  verifyEd25519(publicKey, message, signature) {
    const x = Buffer.from(publicKey).toString("base64url");
    const key = createPublicKey({ format: "jwk", key: { kty: "OKP", crv: "Ed25519", x } });
    return verify(null, message, key, signature);
  },
};
