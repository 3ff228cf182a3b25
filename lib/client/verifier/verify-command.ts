import { readFileSync, statSync } from "node:fs";
import { parseArgs } from "node:util";
import { messageOf } from "@/lib/contract/wording";
import { tidyPasted } from "@/lib/proof/check-extension";
import { showProgress } from "./show-progress";
import { type Verified, verifyExport } from "./verify-export";

const USAGE = `Usage: verify DIR [--checkpoint FILE]

Checks an export, with no server or database. Exits with 0, or with 1 and the first fault.

  --checkpoint FILE   a checkpoint kept from earlier, which the Record must extend`;

const OPTIONS = { checkpoint: { type: "string" }, help: { type: "boolean", short: "h" } } as const;

/** Returns the exit code. */
export function verifyCommand(args: string[]): number {
  const progress = showProgress("Checking");
  try {
    const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
    if (values.help) {
      console.log(USAGE);
      return 0;
    }
    if (positionals.length !== 1) throw new Error(USAGE);
    const checkpoint = values.checkpoint === undefined ? undefined : readKept(values.checkpoint);
    const result = verifyExport(positionals[0]!, { checkpoint, onProgress: progress.tell });
    progress.clear();
    if (!result.ok) throw new Error(`Not verified. ${result.fault}`);
    console.log(describe(result));
    return 0;
  } catch (error) {
    // A fault can quote the export, whose text must not drive the terminal.
    console.error(messageOf(error).replace(/[^\P{Cc}\n]/gu, "\uFFFD"));
    return 1;
  }
}

function readKept(file: string): string {
  if (!statSync(file, { throwIfNoEntry: false })) throw new Error(`There is no checkpoint file at ${file}.`);
  return tidyPasted(readFileSync(file, "utf8"));
}

function describe({
  entries,
  releases,
  formerKeys,
  signedApprovals,
  erasedDetails,
  extendsEntries,
  verifierKey,
  unsigned,
}: Verified): string {
  const count = (value: number): string => value.toLocaleString("en");
  return [
    `Verified. Entries: ${count(entries)}. Releases, each with its clearance: ${count(releases)}. Erased details: ${count(erasedDetails)}.`,
    ...(signedApprovals > 0 ? [`Approvals signed with a passkey: ${count(signedApprovals)}.`] : []),
    `Signed by ${verifierKey}`,
    ...formerKeys.toReversed().map((key) => `Handed over by ${key}`),
    extendsEntries === undefined
      ? "No earlier checkpoint was given, so a Record that was cut short, or rewritten with its key, would not show."
      : `It extends the earlier checkpoint, of ${count(extendsEntries)} entries.`,
    ...unsigned.map(
      (name) => `Not part of the export, and not checked: ${name.replace(/\p{Cc}/gu, "\uFFFD")}`,
    ),
  ].join("\n");
}
