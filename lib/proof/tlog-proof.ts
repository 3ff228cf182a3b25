// An inclusion proof and its checkpoint in one file (c2sp.org/tlog-proof). Safe in a browser.
import { type Checkpoint, checkCheckpoint } from "./check-checkpoint";
import { checkInclusion } from "./check-proof";
import { fromBase64, fromDecimal, toBase64 } from "./encoding";
import { leafHash, parseHash } from "./merkle-hash";
import type { Primitives } from "./primitives";
import { ProofError } from "./proof-error";

/** `extra` is opaque, and no signature covers it. */
export type TlogProof = {
  index: number;
  hashes: readonly Uint8Array[];
  checkpoint: string;
  extra?: Uint8Array;
};

const HEADER = "c2sp.org/tlog-proof@v1";
const EXTRA = "extra ";
const INDEX = "index ";
const MAX_FILE_LENGTH = 2_000_000;

export function formatTlogProof({ index, hashes, checkpoint, extra }: TlogProof): string {
  const extraLines = extra ? [EXTRA + toBase64(extra)] : [];
  return [HEADER, ...extraLines, INDEX + index, ...hashes.map(toBase64), "", checkpoint].join("\n");
}

/** What a proof file claims. Nothing is checked but its form. */
export function parseTlogProof(file: string): TlogProof {
  if (file.length > MAX_FILE_LENGTH) throw new ProofError("The proof is longer than two million characters.");
  if (!file.startsWith(`${HEADER}\n`))
    throw new ProofError(`The proof does not start with the line ${HEADER}.`);
  const gap = file.indexOf("\n\n");
  if (gap < 0) throw new ProofError("The proof has no empty line before its checkpoint.");
  const lines = file.slice(HEADER.length + 1, gap).split("\n");
  const extra = lines[0]?.startsWith(EXTRA) ? lines.shift() : undefined;
  const index = lines.shift();
  if (!index?.startsWith(INDEX)) throw new ProofError("The proof has no index line.");
  return {
    index: fromDecimal(index.slice(INDEX.length), "The proof's index"),
    hashes: lines.map((line, i) => parseHash(line, `Hash ${i + 1} of the proof`)),
    checkpoint: file.slice(gap + 2),
    ...(extra && { extra: fromBase64(extra.slice(EXTRA.length), "The proof's extra data") }),
  };
}

/** Throws unless the file shows `leaf` to be in a tree that one of the keys signed. */
export function checkTlogProof(
  crypto: Primitives,
  file: string,
  leaf: Uint8Array,
  verifierKeys: readonly string[],
): { index: number; checkpoint: Checkpoint } {
  const { index, hashes, checkpoint: note } = parseTlogProof(file);
  const checkpoint = checkCheckpoint(crypto, note, verifierKeys);
  checkInclusion(crypto, { index, leafHash: leafHash(crypto, leaf) }, checkpoint, hashes);
  return { index, checkpoint };
}
