import { createPublicKey, hash, verify } from "node:crypto";
import type { Primitives } from "./primitives";

export const NODE_PRIMITIVES: Primitives<Buffer> = {
  sha256: (...parts) => hash("sha256", Buffer.concat(parts), "buffer"),
  verifyEd25519(publicKey, message, signature) {
    const x = Buffer.from(publicKey).toString("base64url");
    const key = createPublicKey({ format: "jwk", key: { kty: "OKP", crv: "Ed25519", x } });
    return verify(null, message, key, signature);
  },
};
