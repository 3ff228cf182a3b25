import { signCheckpoint } from "@/lib/proof/checkpoint";
import type { Plan } from "@/lib/proof/plan-proof";
import { generateSigner, parseSigner } from "@/lib/proof/signed-note";
import { appendLeaf, EMPTY_TREE, type Frontier, rootOf } from "@/lib/proof/tree";

/** A log held in memory, which remembers its tree at every size. */
export class SampleLog {
  readonly signer = parseSigner(generateSigner("example.test/record"));
  private readonly trees = [EMPTY_TREE];
  private readonly stored: Buffer[] = [];

  constructor(readonly leaves: readonly Uint8Array[]) {
    for (const leaf of leaves) {
      const { tree, stored } = appendLeaf(this.tree(this.stored.length), leaf);
      this.trees.push(tree);
      this.stored.push(stored);
    }
  }

  static ofSize(size: number): SampleLog {
    return new SampleLog(Array.from({ length: size }, (_, index) => Buffer.from(`{"index":${index}}`)));
  }

  leaf(index: number): Uint8Array {
    return at(this.leaves, index);
  }

  tree(size: number): Frontier {
    return at(this.trees, size);
  }

  head(size: number): { size: number; root: Buffer } {
    return { size, root: rootOf(this.tree(size)) };
  }

  checkpoint(size: number): string {
    return signCheckpoint(this.tree(size), this.signer);
  }

  /** Gives a plan only the entries it asks for, as a query would. */
  run<Result>(plan: Plan<Result>): Result {
    return plan.build(new Map(plan.entries.map((index) => [index, at(this.stored, index)])));
  }
}

export function flipBit(bytes: Uint8Array, position = 0): Buffer {
  const copy = Buffer.from(bytes);
  copy.writeUInt8(copy.readUInt8(position) ^ 1, position);
  return copy;
}

/** The proof with each hash in turn altered, each in turn left out, and with one hash too many. */
export function corruptions(proof: readonly Uint8Array[]): Uint8Array[][] {
  return [
    ...proof.map((hash, i) => proof.with(i, flipBit(hash, i % hash.length))),
    ...proof.map((_, i) => proof.toSpliced(i, 1)),
    [...proof, Buffer.alloc(32)],
  ];
}

function at<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`The sample log has nothing at ${index}.`);
  return item;
}
