// Takes each promise's guards out in turn, in a throw-away copy of the checkout, and expects a test to fail.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { z } from "zod";
import { findPackageRoot } from "@/lib/platform/package-root";
import { type Mutation, MUTATIONS } from "./guards/mutations";

const GENERATED = "lib/platform/database/generated";

const report = z.object({ numPassedTests: z.int(), numFailedTests: z.int() });

/** GUARDS_PROMISES, such as `3,9`, keeps to those promises. */
export async function run(): Promise<void> {
  const only = process.env.GUARDS_PROMISES?.split(",").map(Number);
  const chosen = MUTATIONS.filter(({ promise }) => only?.includes(promise) ?? true);
  if (chosen.length === 0) throw new Error("GUARDS_PROMISES names no promise from 1 to 11.");
  const copy = copyCheckout();
  try {
    const survivors = chosen.filter((mutation) => {
      const result = withoutGuard(copy, mutation);
      console.log(`Promise ${mutation.promise}, ${mutation.guard}: without it, its test ${result}`);
      return result !== "failed";
    });
    if (runTests(copy, chosen, "inherit") !== "passed")
      throw new Error("The tests do not pass with every guard in place.");
    if (survivors.length > 0) throw new Error(`No test noticed the loss of ${survivors.length} guards.`);
    console.log(`Each of ${chosen.length} guards is missed by its test.`);
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

function copyCheckout(): string {
  const [root, copy] = [findPackageRoot(), mkdtempSync(join(tmpdir(), "countersign-guards-"))];
  const listed = execFileSync("git", ["ls-files", "-z", "-co", "--exclude-standard"], {
    cwd: root,
    encoding: "utf8",
  });
  for (const path of [...listed.split("\0"), GENERATED]) {
    if (path && path !== "node_modules" && existsSync(join(root, path)))
      cpSync(join(root, path), join(copy, path), { recursive: true });
  }
  symlinkSync(join(root, "node_modules"), join(copy, "node_modules"));
  return copy;
}

function withoutGuard(copy: string, mutation: Mutation): string {
  const path = join(copy, mutation.file);
  const source = readFileSync(path, "utf8");
  writeFileSync(path, source.split(mutation.swap[0]).join(mutation.swap[1]));
  const result = runTests(copy, [mutation], "ignore");
  writeFileSync(path, source);
  return result;
}

/** A change that stops the tests from running at all proves nothing, so it does not count as a failure. */
function runTests(
  copy: string,
  mutations: Mutation[],
  stdio: "inherit" | "ignore",
): "passed" | "failed" | "did not run" {
  const output = join(copy, "report.json");
  const files = new Set(mutations.map(({ test }) => test[0]));
  const names = mutations.map(({ test }) => test[1]).join("|");
  rmSync(output, { force: true });
  const vitest = [
    "node_modules/vitest/vitest.mjs",
    "run",
    "--reporter=dot",
    "--reporter=json",
    `--outputFile=${output}`,
  ];
  spawnSync(process.execPath, [...vitest, "-t", names, ...files], { cwd: copy, stdio });
  if (!existsSync(output)) return "did not run";
  const { numPassedTests, numFailedTests } = report.parse(JSON.parse(readFileSync(output, "utf8")));
  return numFailedTests > 0 ? "failed" : numPassedTests > 0 ? "passed" : "did not run";
}
