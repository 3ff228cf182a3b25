// Checks Countersign against other people's test vectors and an independent verifier.
import { join } from "node:path";
import { messageOf } from "@/lib/contract/wording";
import type { Check, CheckSet } from "./conformance/check";
import { goVerifierChecks } from "./conformance/go-verifier";
import { jcsChecks } from "./conformance/jcs";
import { bounceChecks, mailChecks } from "./conformance/mail";
import { merkleChecks } from "./conformance/merkle";
import { signedNoteChecks } from "./conformance/signed-note";

/** A set's vectors are in the folder of the same name. */
const SETS: Record<string, CheckSet> = {
  jcs: jcsChecks,
  bounces: bounceChecks,
  mail: mailChecks,
  merkle: merkleChecks,
  "signed-note": signedNoteChecks,
  "go-verifier": goVerifierChecks,
};

/** A set that is missing or empty becomes one failing check, so it can never pass unnoticed. */
async function load(name: string, vectors: string): Promise<Check[]> {
  try {
    const checks = await SETS[name]?.(join(vectors, name));
    if (!checks) throw new Error(`There is no such set. Choose from ${Object.keys(SETS).join(", ")}.`);
    if (checks.length === 0) throw new Error("The set is empty.");
    return checks;
  } catch (error) {
    return [{ name: "loading the set", run: () => Promise.reject(error) }];
  }
}

async function runSet(name: string, vectors: string): Promise<{ passed: number; failed: number }> {
  const tally = { passed: 0, failed: 0 };
  for (const check of await load(name, vectors)) {
    try {
      await check.run();
      tally.passed++;
    } catch (error) {
      tally.failed++;
      console.error(`FAILED ${name}, ${check.name}: ${messageOf(error)}`);
    }
  }
  return tally;
}

const [vectors, ...chosen] = process.argv.slice(2);
if (!vectors) {
  console.error(`Usage: tsx scripts/conformance.ts VECTORS_FOLDER [${Object.keys(SETS).join(" ")}]`);
  process.exit(2);
}

const total = { passed: 0, failed: 0 };
for (const name of chosen.length > 0 ? chosen : Object.keys(SETS)) {
  const { passed, failed } = await runSet(name, vectors);
  console.log(`${name}: ${passed} of ${passed + failed}`);
  total.passed += passed;
  total.failed += failed;
}
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed === 0 ? 0 : 1;
