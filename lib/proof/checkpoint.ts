// Signs checkpoints (c2sp.org/tlog-checkpoint). The checking twin is check-checkpoint.ts.
import { checkCheckpoint } from "./check-checkpoint";
import { NODE_PRIMITIVES } from "./node-primitives";
import { type Signer, signNote } from "./signed-note";
import { type Frontier, rootOf } from "./tree";

/** The origin is the key's name. */
export function signCheckpoint(tree: Frontier, signer: Signer, extensions: readonly string[] = []): string {
  const lines = [signer.name, tree.size, rootOf(tree).toString("base64"), ...extensions];
  return signNote(`${lines.join("\n")}\n`, signer);
}

/** Returns what a checkpoint signed by one of the keys says, or throws a `ProofError`. */
export function openCheckpoint(
  note: string,
  verifierKeys: readonly string[],
): { origin: string; size: number; root: Buffer } {
  const { origin, size, root } = checkCheckpoint(NODE_PRIMITIVES, note, verifierKeys);
  return { origin, size, root: Buffer.from(root) };
}
