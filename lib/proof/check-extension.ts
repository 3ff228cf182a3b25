// Whether today's Record still begins with the one that somebody kept a checkpoint of. Safe in a browser.
import { type Checkpoint, checkCheckpoint } from "./check-checkpoint";
import { checkConsistency } from "./check-proof";
import { parseHash } from "./merkle-hash";
import type { Primitives } from "./primitives";
import { ProofError } from "./proof-error";

/** Today's checkpoint, and a consistency proof in base64. */
export type Consistency = { checkpoint: string; hashes: string[] };

/** Undoes what mail and the clipboard do to a checkpoint: changed line ends, indents and a lost last line feed. */
export function tidyPasted(text: string): string {
  return `${text
    .trim()
    .split("\n")
    .map((line) => line.trim())
    .join("\n")}\n`;
}

/** Returns today's checkpoint if the key signed it and it extends `kept`, or throws. */
export function checkExtension(
  crypto: Primitives,
  kept: Checkpoint,
  answer: Consistency,
  key: string,
): Checkpoint {
  const today = checkCheckpoint(crypto, answer.checkpoint, [key]);
  if (today.size < kept.size) {
    throw new ProofError(`The Record had ${kept.size} entries and now has only ${today.size}.`);
  }
  const hashes = answer.hashes.map((hash, i) => parseHash(hash, `Hash ${i + 1} of the proof`));
  checkConsistency(crypto, kept, today, hashes);
  return today;
}
