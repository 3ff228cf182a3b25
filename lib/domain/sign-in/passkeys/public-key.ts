import { createPublicKey, type JsonWebKey } from "node:crypto";
import { isoCBOR } from "@simplewebauthn/server/helpers";

const ES256 = -7;
const ED25519 = -8;
const RS256 = -257;
export const ALGORITHMS = [ES256, ED25519, RS256];

/** Turns an authenticator's COSE key into the form that the Record keeps. Throws if it is not a sound key. */
export function portableKey(cose: Uint8Array<ArrayBuffer>): { publicKey: string; algorithm: number } {
  const fields = isoCBOR.decodeFirst<Map<number, Uint8Array | number>>(cose);
  const bytes = (label: number): string => Buffer.from(fields.get(label) as Uint8Array).toString("base64url");
  const forms: Record<number, () => JsonWebKey> = {
    [ES256]: () => ({ kty: "EC", crv: "P-256", x: bytes(-2), y: bytes(-3) }),
    [ED25519]: () => ({ kty: "OKP", crv: "Ed25519", x: bytes(-2) }),
    [RS256]: () => ({ kty: "RSA", n: bytes(-1), e: bytes(-2) }),
  };
  const algorithm = Number(fields.get(3));
  const key = createPublicKey({ key: forms[algorithm]!(), format: "jwk" });
  return { publicKey: key.export({ type: "spki", format: "der" }).toString("base64"), algorithm };
}
