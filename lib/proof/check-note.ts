// Reads signed notes (c2sp.org/signed-note). Safe in a browser.
import { fromBase64, toHex, utf8 } from "./encoding";
import { isKeyName, KEY_ID_BYTES, parseVerifierKey } from "./note-key";
import type { Primitives } from "./primitives";
import { ProofError } from "./proof-error";

type Signature = { name: string; id: string; bytes: Uint8Array };

export const SIGNATURE_MARK = "—";
const MAX_SIGNATURES = 100;
const MAX_NOTE_LENGTH = 1_000_000;

/** Throws unless a note may hold this text. */
export function checkNoteText(text: string): void {
  if (text.length > MAX_NOTE_LENGTH) throw new ProofError("The note is longer than a million characters.");
  // oxlint-disable-next-line no-control-regex -- these are the characters the format forbids
  if (/[\0-\t\v-\x1f\p{Surrogate}]/u.test(text)) {
    throw new ProofError("The note holds a control character, such as a carriage return, or broken Unicode.");
  }
  if (!text.endsWith("\n")) throw new ProofError("The note does not end with a line break.");
}

/** Splits a note without checking any signature, so nothing it returns is to be trusted. */
export function parseNote(note: string): { text: string; signatures: Signature[] } {
  checkNoteText(note);
  const gap = note.lastIndexOf("\n\n");
  if (gap < 0 || gap + 2 === note.length) {
    throw new ProofError("The note does not end with an empty line and then its signatures.");
  }
  const lines = note.slice(gap + 2, -1).split("\n");
  if (lines.length > MAX_SIGNATURES) throw new ProofError(`The note has over ${MAX_SIGNATURES} signatures.`);
  return { text: note.slice(0, gap + 1), signatures: lines.map(parseSignature) };
}

/**
 * Returns a note's text and the names of the given keys that signed it. Signatures by other keys,
 * such as a witness's, are ignored; one bad signature by a given key spoils the note.
 */
export function checkNote(
  crypto: Primitives,
  note: string,
  verifierKeys: readonly string[],
): { text: string; signedBy: string[] } {
  const keys = verifierKeys.map((key) => parseVerifierKey(crypto, key));
  const { text, signatures } = parseNote(note);
  const message = utf8(text);
  const signedBy: string[] = [];
  for (const { name, id, bytes } of signatures) {
    const key = keys.find((known) => known.name === name && known.id === id);
    if (!key) continue;
    if (!crypto.verifyEd25519(key.bytes, message, bytes)) {
      throw new ProofError(`The signature by ${name} does not match the text: one of them was altered.`);
    }
    signedBy.push(name);
  }
  if (signedBy.length === 0) throw new ProofError("The note is not signed by any of the trusted keys.");
  return { text, signedBy };
}

function parseSignature(line: string, position: number): Signature {
  const what = `Signature ${position + 1} of the note`;
  const [mark, name = "", encoded, extra] = line.split(" ", 4);
  if (mark !== SIGNATURE_MARK || !isKeyName(name) || encoded === undefined || extra !== undefined) {
    throw new ProofError(`${what} does not have the form "${SIGNATURE_MARK} name signature".`);
  }
  const bytes = fromBase64(encoded, what);
  if (bytes.length <= KEY_ID_BYTES) throw new ProofError(`${what} is too short.`);
  return { name, id: toHex(bytes.subarray(0, KEY_ID_BYTES)), bytes: bytes.subarray(KEY_ID_BYTES) };
}
