// Signs notes (c2sp.org/signed-note) with Ed25519. The checking twin is check-note.ts.
import { createPrivateKey, createPublicKey, type KeyObject, randomBytes, sign } from "node:crypto";
import { checkNote, checkNoteText, SIGNATURE_MARK } from "./check-note";
import { NODE_PRIMITIVES } from "./node-primitives";
import {
  formatKey,
  isKeyName,
  KEY_BYTES,
  keyId,
  type NoteKey,
  parseKey,
  PRIVATE_KEY_PREFIX,
} from "./note-key";
import { ProofError } from "./proof-error";

/** The private key is held inside `sign`, so logging a signer reveals nothing. */
export type Signer = {
  name: string;
  verifierKey: string;
  /** The key's id, then its signature of the text. */
  sign(text: string): Buffer;
};

// RFC 8410: what comes before the seed in an Ed25519 private key in PKCS #8.
const PKCS8_HEADER = Buffer.from("302e020100300506032b657004220420", "hex");

/** Returns a new private key. The name is public, and by custom a URL without its scheme. */
export function generateSigner(name: string): string {
  if (!isKeyName(name)) {
    throw new ProofError("A key's name cannot be empty or hold a space, a control character or a plus sign.");
  }
  const seed = randomBytes(KEY_BYTES);
  return PRIVATE_KEY_PREFIX + formatKey({ ...deriveKeys(name, seed).verifier, bytes: seed });
}

export function parseSigner(key: string): Signer {
  if (!key.startsWith(PRIVATE_KEY_PREFIX)) {
    throw new ProofError(`The signing key does not start with ${PRIVATE_KEY_PREFIX}.`);
  }
  const { name, id, bytes: seed } = parseKey(key.slice(PRIVATE_KEY_PREFIX.length), "The signing key");
  const { privateKey, verifier } = deriveKeys(name, seed);
  if (id !== verifier.id) {
    throw new ProofError("The signing key is damaged: its id does not match its name and key.");
  }
  const idBytes = Buffer.from(id, "hex");
  return {
    name,
    verifierKey: formatKey(verifier),
    sign: (text) => Buffer.concat([idBytes, sign(null, Buffer.from(text), privateKey)]),
  };
}

/** The text must end with a line break. */
export function signNote(text: string, signer: Signer): string {
  checkNoteText(text);
  return `${text}\n${SIGNATURE_MARK} ${signer.name} ${signer.sign(text).toString("base64")}\n`;
}

/** Returns the text of a note signed by one of the keys, or throws. */
export function openNote(note: string, verifierKeys: readonly string[]): string {
  return checkNote(NODE_PRIMITIVES, note, verifierKeys).text;
}

function deriveKeys(name: string, seed: Uint8Array): { privateKey: KeyObject; verifier: NoteKey } {
  const privateKey = createPrivateKey({
    format: "der",
    type: "pkcs8",
    key: Buffer.concat([PKCS8_HEADER, seed]),
  });
  const bytes = createPublicKey(privateKey).export({ format: "der", type: "spki" }).subarray(-KEY_BYTES);
  return { privateKey, verifier: { name, id: keyId(NODE_PRIMITIVES, name, bytes), bytes } };
}
