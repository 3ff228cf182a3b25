// Go's checksum database code must accept what Countersign signs and proves, and refuse it once
// corrupted. This set makes its own data, so it reads no vectors.
import assert from "node:assert/strict";
import { signCheckpoint } from "@/lib/proof/checkpoint";
import { planConsistency, planInclusion } from "@/lib/proof/plan-proof";
import { generateSigner, parseSigner } from "@/lib/proof/signed-note";
import { askGoVerifier, type Claim } from "@/test/go-verifier/ask-go-verifier";
import { corruptions, flipBit, SampleLog } from "@/test/sample-log";
import type { Check } from "./check";

type Trial = { name: string; sound: Claim[]; corrupt: Claim[] };

const SIZES = [...Array.from({ length: 17 }, (_, i) => i + 1), 255, 256, 257, 5000];

export function goVerifierChecks(): Check[] {
  const log = SampleLog.ofSize(Math.max(...SIZES));
  const trials = SIZES.flatMap((size) => [
    checkpointTrial(log, size),
    inclusionTrial(log, size),
    consistencyTrial(log, size),
  ]);
  const claims = trials.flatMap(({ sound, corrupt }) => [...sound, ...corrupt]);
  const verdicts = askGoVerifier(log.signer.verifierKey, claims);
  const objections = new Map(claims.map((claim, i) => [claim, verdicts[i]]));
  return [
    { name: "Go signs alike with our private key", run: () => checkSigning(log) },
    ...trials.map(({ name, sound, corrupt }) => ({
      name,
      run() {
        for (const claim of sound) assert.equal(objections.get(claim), null);
        for (const claim of corrupt)
          assert.ok(objections.get(claim), `Go accepted a corrupt ${claim.kind} claim.`);
      },
    })),
  ];
}

function checkSigning(log: SampleLog): void {
  const signingKey = generateSigner("example.test/café");
  const signer = parseSigner(signingKey);
  const checkpoint = signCheckpoint(log.tree(7), signer);
  assert.deepEqual(askGoVerifier(signer.verifierKey, [{ kind: "signing", checkpoint, signingKey }]), [null]);
}

function checkpointTrial(log: SampleLog, size: number): Trial {
  const checkpoint = log.checkpoint(size);
  const leaves = log.leaves.slice(0, size);
  const { root } = log.head(size);
  const forgeries = [
    checkpoint.replace(`\n${size}\n`, `\n${size + 1}\n`),
    checkpoint.replace(root.toString("base64"), flipBit(root).toString("base64")),
    signCheckpoint(log.tree(size), parseSigner(generateSigner(log.signer.name))),
  ];
  return {
    name: `checkpoint of ${size} entries`,
    sound: [
      { kind: "checkpoint", checkpoint },
      { kind: "leaves", checkpoint, leaves },
    ],
    corrupt: [
      ...forgeries.map((forged): Claim => ({ kind: "checkpoint", checkpoint: forged })),
      { kind: "leaves", checkpoint, leaves: leaves.with(0, flipBit(log.leaf(0))) },
    ],
  };
}

function inclusionTrial(log: SampleLog, size: number): Trial {
  const checkpoint = log.checkpoint(size);
  const sound = indexesOf(size).map((index) => ({
    kind: "inclusion" as const,
    checkpoint,
    index,
    leaf: log.leaf(index),
    proof: log.run(planInclusion(index, size)),
  }));
  const corrupt = sound.flatMap((claim) => [
    ...corruptions(claim.proof).map((proof) => ({ ...claim, proof })),
    { ...claim, leaf: flipBit(claim.leaf) },
    { ...claim, index: claim.index + 1 },
  ]);
  return { name: `inclusion in ${size} entries`, sound, corrupt };
}

function consistencyTrial(log: SampleLog, size: number): Trial {
  const checkpoint = log.checkpoint(size);
  const sound = indexesOf(size).map((last) => ({
    kind: "consistency" as const,
    checkpoint,
    older: log.checkpoint(last + 1),
    proof: log.run(planConsistency(last + 1, size)),
  }));
  const corrupt = sound.flatMap((claim) => corruptions(claim.proof).map((proof) => ({ ...claim, proof })));
  return { name: `consistency with ${size} entries`, sound, corrupt };
}

/** Every index of a small tree; of a large one, both ends and a spread between. */
function indexesOf(size: number): number[] {
  const count = Math.min(size, 17);
  return Array.from({ length: count }, (_, i) => Math.round((i * (size - 1)) / Math.max(count - 1, 1)));
}
