import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { SampleLog } from "@/test/sample-log";
import { appendLeaf, packFrontier, rootOf, unpackFrontier } from "./tree";

const log = SampleLog.ofSize(70);

/** The recursive definition in RFC 6962. */
function treeHash(leaves: readonly Uint8Array[]): Buffer {
  const hash = createHash("sha256");
  if (leaves.length === 1) hash.update("\x00").update(Buffer.concat(leaves));
  if (leaves.length > 1) {
    const split = 2 ** Math.ceil(Math.log2(leaves.length) - 1);
    hash
      .update("\x01")
      .update(treeHash(leaves.slice(0, split)))
      .update(treeHash(leaves.slice(split)));
  }
  return hash.digest();
}

test("at every size the root is RFC 6962's and the frontier survives packing", () => {
  for (let size = 0; size <= 70; size++) {
    const tree = log.tree(size);
    expect(rootOf(tree)).toEqual(treeHash(log.leaves.slice(0, size)));
    expect(unpackFrontier(size, packFrontier(tree))).toEqual(tree);
  }
});

test.each([
  [0, [1]],
  [5, [1, 2]],
  [6, [1]],
  [23, [1, 2, 4, 8]],
])("entry %i stores the subtrees that end at it, lowest first", (index, widths) => {
  const subtrees = widths.map((width) => treeHash(log.leaves.slice(index + 1 - width, index + 1)));
  expect(appendLeaf(log.tree(index), log.leaf(index)).stored).toEqual(Buffer.concat(subtrees));
});

test("a tree grows past 2^32 entries", () => {
  const { tree, stored } = appendLeaf(unpackFrontier(2 ** 33 - 1, Buffer.alloc(33 * 32)), log.leaf(0));
  expect([tree.size, tree.hashes.length, stored.length]).toEqual([2 ** 33, 1, 34 * 32]);
});

test("a frontier that does not fit its size is refused", () => {
  expect(() => unpackFrontier(3, Buffer.alloc(32))).toThrow("has 64 bytes, not 32");
  expect(() => unpackFrontier(-1, Buffer.alloc(0))).toThrow("cannot have -1 entries");
  expect(() => appendLeaf({ size: 1, hashes: [] }, log.leaf(0))).toThrow("too few hashes");
});
