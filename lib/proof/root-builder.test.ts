import fc from "fast-check";
import { expect, test } from "vitest";
import { RootBuilder } from "./root-builder";
import { appendLeaf, EMPTY_TREE, rootOf } from "./tree";

test("it gives the writer's root at every size, whatever the leaves' lengths", () => {
  const leaves = fc.array(fc.uint8Array({ maxLength: 3000, size: "max" }), { maxLength: 40, size: "max" });
  fc.assert(
    fc.property(leaves, (all) => {
      const builder = new RootBuilder();
      let tree = EMPTY_TREE;
      for (const leaf of all) {
        builder.add(leaf);
        tree = appendLeaf(tree, leaf).tree;
        expect(builder.root()).toEqual(rootOf(tree));
      }
    }),
    { seed: 1, numRuns: 20 },
  );
});
