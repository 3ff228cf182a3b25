// A signing key's last act is to name the next: a checkpoint with one more line. Safe in a browser.
import { checkCheckpoint, type TreeHead } from "./check-checkpoint";
import { parseNote } from "./check-note";
import type { Primitives } from "./primitives";
import { ProofError } from "./proof-error";

export const NEXT_KEY = "next-key ";

/** `from` is the verifier key that signed `note`. */
export type Handover = { from: string; note: string };

/** The key that it names, and the Record as the old key left it. Throws unless the old key signed both. */
export function openHandover(crypto: Primitives, { from, note }: Handover): TreeHead & { to: string } {
  const { size, root } = checkCheckpoint(crypto, note, [from]);
  const line = parseNote(note).text.split("\n")[3];
  if (!line?.startsWith(NEXT_KEY)) throw new ProofError("The handover names no next key.");
  return { size, root, to: line.slice(NEXT_KEY.length) };
}

/** Every key that a Record has had, oldest first, or none if it never changed. Throws where the chain breaks. */
export function followHandovers(crypto: Primitives, handovers: readonly Handover[]): string[] {
  const keys = handovers.slice(0, 1).map(({ from }) => from);
  for (const handover of handovers) {
    if (handover.from !== keys.at(-1))
      throw new ProofError("A handover is not signed by the key then in use.");
    keys.push(openHandover(crypto, handover).to);
  }
  return keys;
}
