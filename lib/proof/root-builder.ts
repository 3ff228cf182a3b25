import { hash } from "node:crypto";
import { HASH_BYTES } from "./merkle-hash";
import { rootOf } from "./tree";

/**
 * The root of a stream of leaves. It gives what `appendLeaf` gives, but keeps no hash for storing and makes no
 * buffer for one, which is most of the cost of checking a long Record.
 */
export class RootBuilder {
  size = 0;
  private readonly frontier: string[] = [];
  private readonly node = Buffer.alloc(1 + 2 * HASH_BYTES, 1);
  private leaf = Buffer.alloc(1024);

  add(bytes: Uint8Array): void {
    if (bytes.length >= this.leaf.length) this.leaf = Buffer.alloc(2 * bytes.length);
    this.leaf.set(bytes, 1);
    let top = hash("sha256", this.leaf.subarray(0, 1 + bytes.length), "binary");
    for (let rest = this.size; rest % 2 === 1; rest = (rest - 1) / 2) {
      this.node.write(this.frontier.pop()! + top, 1, "binary");
      top = hash("sha256", this.node, "binary");
    }
    this.frontier.push(top);
    this.size += 1;
  }

  root(): Buffer {
    return rootOf({ size: this.size, hashes: this.frontier.map((top) => Buffer.from(top, "binary")) });
  }
}
