import { createHash, generateKeyPairSync, randomBytes, sign } from "node:crypto";
import { isoCBOR } from "@simplewebauthn/server/helpers";

const USER_PRESENT = 0x01;
const USER_VERIFIED = 0x04;
const HAS_KEY = 0x40;

type Cbor = Parameters<typeof isoCBOR.encode>[0];
type Quirks = { origin?: string; verified?: boolean; counter?: number };

const sha256 = (data: string | Buffer) => createHash("sha256").update(data).digest();

function newKey(algorithm: -7 | -8 | -257) {
  const pair =
    algorithm === -7
      ? generateKeyPairSync("ec", { namedCurve: "P-256" })
      : algorithm === -8
        ? generateKeyPairSync("ed25519")
        : generateKeyPairSync("rsa", { modulusLength: 2048 });
  const jwk = pair.publicKey.export({ format: "jwk" });
  const bytes = (part = "") => new Uint8Array(Buffer.from(part, "base64url"));
  const [type, ...parameters] = {
    [-7]: [2, 1, bytes(jwk.x), bytes(jwk.y)],
    [-8]: [1, 6, bytes(jwk.x)],
    [-257]: [3, bytes(jwk.n), bytes(jwk.e)],
  }[algorithm];
  const cose = new Map<number, Cbor>([
    [1, type],
    [3, algorithm],
  ]);
  parameters.forEach((value, index) => cose.set(-1 - index, value));
  return { privateKey: pair.privateKey, cose: isoCBOR.encode(cose) };
}

/** An authenticator in a few lines, for what a browser's virtual one will not get wrong. Challenges are base64url. */
export function softwarePasskey(home: string, algorithm: -7 | -8 | -257 = -7) {
  const { privateKey, cose } = newKey(algorithm);
  const rawId = randomBytes(16);
  const id = rawId.toString("base64url");
  const credential = { id, rawId: id, type: "public-key" as const, clientExtensionResults: {} };

  function ceremony(
    type: string,
    challenge: string,
    flags: number,
    { origin = home, verified = true, counter = 0 }: Quirks,
  ) {
    const tail = Buffer.alloc(5);
    tail.writeUInt8(flags | USER_PRESENT | (verified ? USER_VERIFIED : 0));
    tail.writeUInt32BE(counter, 1);
    const data = Buffer.concat([sha256(new URL(home).hostname), tail]);
    return { data, client: Buffer.from(JSON.stringify({ type, challenge, origin })) };
  }

  return {
    create(challenge: string, quirks: Quirks = {}) {
      const { data, client } = ceremony("webauthn.create", challenge, HAS_KEY, quirks);
      const authData = new Uint8Array(
        Buffer.concat([data, Buffer.alloc(16), Buffer.of(0, rawId.length), rawId, cose]),
      );
      const attestation = isoCBOR.encode(
        new Map<string, Cbor>([
          ["fmt", "none"],
          ["attStmt", new Map()],
          ["authData", authData],
        ]),
      );
      const response = {
        clientDataJSON: client.toString("base64url"),
        attestationObject: Buffer.from(attestation).toString("base64url"),
      };
      return { ...credential, response };
    },
    get(challenge: string, quirks: Quirks = {}) {
      const { data, client } = ceremony("webauthn.get", challenge, 0, quirks);
      const signature = sign(
        algorithm === -8 ? null : "sha256",
        Buffer.concat([data, sha256(client)]),
        privateKey,
      );
      const response = {
        clientDataJSON: client.toString("base64url"),
        authenticatorData: data.toString("base64url"),
        signature: signature.toString("base64url"),
      };
      return { ...credential, response };
    },
  };
}
