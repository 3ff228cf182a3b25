// RFC 6962 vectors, from github.com/transparency-dev/merkle.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { checkConsistency, checkInclusion } from "@/lib/proof/check-proof";
import { planConsistency, planInclusion } from "@/lib/proof/plan-proof";
import type { Primitives } from "@/lib/proof/primitives";
import { ProofError } from "@/lib/proof/proof-error";
import { SampleLog } from "@/test/sample-log";
import type { Check } from "./check";
import { PLATFORMS } from "./platforms";

const bytes = z.base64().transform((text) => Buffer.from(text, "base64"));
// Some indexes are 2^64 - 1. They are rounded on reading but stay past 2^53, where all are refused.
const count = z.number();
const proofCase = z.object({
  file: z.string(),
  proof: z
    .array(bytes)
    .nullable()
    .transform((hashes) => hashes ?? []),
  wantErr: z.boolean(),
});
const inclusionCases = z
  .array(proofCase.extend({ leafIdx: count, treeSize: count, root: bytes, leafHash: bytes }))
  .min(1);
const consistencyCases = z
  .array(proofCase.extend({ size1: count, size2: count, root1: bytes, root2: bytes }))
  .min(1);
const rootCases = z.object({
  leafInputsHex: z.array(z.hex()).min(1),
  rootsBySizeHex: z.array(z.hex()).min(1),
});

export function merkleChecks(folder: string): Check[] {
  const read = (file: string): unknown => JSON.parse(readFileSync(join(folder, file), "utf8"));
  const { leafInputsHex, rootsBySizeHex } = rootCases.parse(read("roots.json"));
  const log = new SampleLog(leafInputsHex.map((hex) => Buffer.from(hex, "hex")));
  const inclusions = inclusionCases.parse(read("inclusion.json"));
  const consistencies = consistencyCases.parse(read("consistency.json"));
  // The good proofs about the sample tree test the provers too.
  const provable = (wantErr: boolean, size: number, root: Buffer): boolean =>
    !wantErr && rootsBySizeHex[size] === root.toString("hex");

  return [
    ...rootsBySizeHex.map((root, size) => ({
      name: `root of ${size} leaves`,
      run: () => assert.equal(log.head(size).root.toString("hex"), root),
    })),
    ...inclusions.map(({ file, wantErr, leafIdx: index, leafHash, treeSize: size, root, proof }) => ({
      name: file,
      run() {
        expectVerdict(wantErr, (crypto) =>
          checkInclusion(crypto, { index, leafHash }, { size, root }, proof),
        );
        if (provable(wantErr, size, root)) assert.deepEqual(log.run(planInclusion(index, size)), proof);
      },
    })),
    ...consistencies.map(({ file, wantErr, size1, root1, size2, root2, proof }) => ({
      name: file,
      run() {
        const older = { size: size1, root: root1 };
        const newer = { size: size2, root: root2 };
        expectVerdict(wantErr, (crypto) => checkConsistency(crypto, older, newer, proof));
        if (provable(wantErr, size2, root2)) assert.deepEqual(log.run(planConsistency(size1, size2)), proof);
      },
    })),
  ];
}

function expectVerdict(wantErr: boolean, check: (crypto: Primitives) => void): void {
  for (const crypto of PLATFORMS) {
    if (wantErr) assert.throws(() => check(crypto), ProofError);
    else check(crypto);
  }
}
