import fc from "fast-check";
import { expect, test } from "vitest";
import { corruptions, flipBit, SampleLog } from "@/test/sample-log";
import { checkConsistency, checkInclusion } from "./check-proof";
import { leafHash } from "./merkle-hash";
import { NODE_PRIMITIVES as crypto } from "./node-primitives";
import { planConsistency, planFrontier, planInclusion } from "./plan-proof";
import { ProofError } from "./proof-error";

const log = SampleLog.ofSize(3000);
const entryAt = (index: number) => ({ index, leafHash: leafHash(crypto, log.leaf(index)) });
const otherRoot = (head: { size: number; root: Buffer }) => ({ ...head, root: flipBit(head.root) });

function expectOnlyTrueInclusion(index: number, size: number) {
  const [entry, head, proof] = [entryAt(index), log.head(size), log.run(planInclusion(index, size))];
  checkInclusion(crypto, entry, head, proof);
  for (const bad of corruptions(proof))
    expect(() => checkInclusion(crypto, entry, head, bad)).toThrow(ProofError);
  expect(() => checkInclusion(crypto, entry, otherRoot(head), proof)).toThrow(ProofError);
  for (const change of [{ index: index - 1 }, { index: index + 1 }, { leafHash: flipBit(entry.leafHash) }]) {
    expect(() => checkInclusion(crypto, { ...entry, ...change }, head, proof)).toThrow(ProofError);
  }
}

function expectOnlyTrueConsistency(olderSize: number, size: number) {
  const [older, newer, proof] = [
    log.head(olderSize),
    log.head(size),
    log.run(planConsistency(olderSize, size)),
  ];
  checkConsistency(crypto, older, newer, proof);
  for (const bad of corruptions(proof))
    expect(() => checkConsistency(crypto, older, newer, bad)).toThrow(ProofError);
  expect(() => checkConsistency(crypto, otherRoot(older), newer, proof)).toThrow(ProofError);
  expect(() => checkConsistency(crypto, older, otherRoot(newer), proof)).toThrow(ProofError);
}

test("every proof in every small tree holds, and fails when any hash is changed, dropped or added", () => {
  for (let size = 1; size <= 18; size++) {
    for (let index = 0; index < size; index++) {
      expectOnlyTrueInclusion(index, size);
      expectOnlyTrueConsistency(index + 1, size);
    }
    expect(log.run(planFrontier(size))).toEqual(log.tree(size));
  }
});

test("so do proofs in larger trees, at any earlier size", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 3000 }), fc.nat(), (size, pick) => {
      expectOnlyTrueInclusion(pick % size, size);
      expectOnlyTrueConsistency((pick % size) + 1, size);
      expect(log.run(planFrontier(size))).toEqual(log.tree(size));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a log rewritten with every hash recomputed cannot extend an earlier head", () => {
  for (let edited = 0; edited < 11; edited++) {
    const forged = new SampleLog(log.leaves.slice(0, 20).with(edited, Buffer.from("forged")));
    const proof = forged.run(planConsistency(11, 20));
    expect(() => checkConsistency(crypto, log.head(11), forged.head(20), proof)).toThrow("does not show");
  }
});

test("a cut tail and an empty older tree are named", () => {
  expect(() => checkConsistency(crypto, log.head(9), log.head(7), [])).toThrow(
    "of 7 entries cannot extend one of 9",
  );
  expect(() => checkConsistency(crypto, log.head(0), log.head(7), [])).toThrow("nothing to prove");
});

test("bytes cannot be moved from one hash to its neighbour", () => {
  const both = Buffer.concat([entryAt(0).leafHash, entryAt(1).leafHash]);
  const [short, long] = [both.subarray(0, 31), both.subarray(31)];
  expect(() => checkInclusion(crypto, { index: 0, leafHash: short }, log.head(2), [long])).toThrow("not 32");
  expect(() => checkConsistency(crypto, { size: 1, root: short }, log.head(2), [long])).toThrow("not 32");
});

test.each([-1, 0.5, 8, Number.NaN, Infinity, 2 ** 53])(
  "%d is no entry, and one more is no older size",
  (index) => {
    expect(() => planInclusion(index, 8)).toThrow(ProofError);
    expect(() => planConsistency(index + 1, 8)).toThrow(ProofError);
  },
);

test("a plan names each entry once and stays small for the largest tree", () => {
  const size = Number.MAX_SAFE_INTEGER;
  fc.assert(
    fc.property(fc.integer({ min: 1, max: size - 1 }), (index) => {
      for (const { entries } of [planInclusion(index, size), planConsistency(index, size)]) {
        expect(new Set(entries).size).toBe(entries.length);
        expect(entries.length).toBeLessThanOrEqual(2 * 53);
        expect(entries.every((entry) => Number.isInteger(entry) && entry < size)).toBe(true);
      }
    }),
    { seed: 1 },
  );
});

test("a missing or short row is named", () => {
  const plan = planInclusion(2, 3);
  expect(() => plan.build(new Map())).toThrow("entry 1 are missing");
  expect(() => plan.build(new Map([[1, Buffer.alloc(32)]]))).toThrow("entry 1 are missing or cut short");
});
