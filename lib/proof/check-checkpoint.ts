// Reads checkpoints (c2sp.org/tlog-checkpoint). Safe in a browser.
import { checkNote, parseNote } from "./check-note";
import { fromDecimal } from "./encoding";
import { parseHash } from "./merkle-hash";
import type { Primitives } from "./primitives";
import { ProofError } from "./proof-error";

export type TreeHead = { size: number; root: Uint8Array };
export type Checkpoint = TreeHead & { origin: string };

/** What a checkpoint claims. No signature is checked. */
export function parseCheckpoint(note: string): Checkpoint {
  return parseBody(parseNote(note).text);
}

/** Returns the checkpoint if one of the keys signed it and bears its origin as a name, or throws. */
export function checkCheckpoint(
  crypto: Primitives,
  note: string,
  verifierKeys: readonly string[],
): Checkpoint {
  const { text, signedBy } = checkNote(crypto, note, verifierKeys);
  const checkpoint = parseBody(text);
  // Someone who trusts the keys of two Records must not let one vouch for the other.
  if (!signedBy.includes(checkpoint.origin)) {
    throw new ProofError(
      `The checkpoint is for ${checkpoint.origin}, but no trusted key of that name signed it.`,
    );
  }
  return checkpoint;
}

function parseBody(text: string): Checkpoint {
  const lines = text.slice(0, -1).split("\n");
  const [origin, size, root] = lines;
  if (!origin || !size || !root || lines.includes("")) {
    throw new ProofError(
      "The note is not a checkpoint: that has an origin, a size and a root hash, one to a line.",
    );
  }
  return {
    origin,
    size: fromDecimal(size, "The checkpoint's size"),
    root: parseHash(root, "The checkpoint's root hash"),
  };
}
