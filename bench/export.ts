// Entries a second and peak memory of `countersign export` and `verify`. BENCH_ENTRIES sets the Record's size.
import { execFileSync } from "node:child_process";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { must } from "@/lib/contract/outcome";
import { authenticateAgent } from "@/lib/domain/directory/authenticate-agent";
import type { Actor } from "@/lib/domain/directory/caller";
import { claimDraft } from "@/lib/domain/dispatch/claim-draft";
import { reportDraft } from "@/lib/domain/dispatch/report-draft";
import { submitDraft } from "@/lib/domain/drafts/submit-draft";
import { perform } from "@/lib/domain/record/perform";
import { approveDraft } from "@/lib/domain/signature/approve-draft";
import { findPackageRoot } from "@/lib/platform/package-root";
import { type BenchInstallation, openBenchInstallation } from "./harness/bench-installation";
import { round } from "./harness/measure";
import { toolDraft } from "./harness/tool-draft";

const ENTRIES = Number(process.env.BENCH_ENTRIES || 1_000_000);
const ENTRIES_PER_DRAFT = 4;
const CLIENTS = 128;
const TELL_USAGE = `process.on("exit", () => console.log(JSON.stringify(process.resourceUsage())))`;

/** Drafts of 1 KB, each submitted, approved, claimed and reported through the real verbs. */
async function fill({ app, keys }: BenchInstallation): Promise<void> {
  const agent = (await authenticateAgent(app, keys.desk!))!;
  const { id } = await app.db.person.findFirstOrThrow({ where: { kind: "owner" } });
  const owner: Actor = { type: "person", id, signedInAt: app.clock.now() };
  let left = ENTRIES / ENTRIES_PER_DRAFT;
  async function work(): Promise<void> {
    while (left-- > 0) {
      const { draft } = must(await perform(app, submitDraft, agent, toolDraft("place_order")));
      const { id: draftId, revision, payloadHash } = draft;
      must(await perform(app, approveDraft, owner, { draftId, revision, payloadHash }));
      must(await perform(app, claimDraft, agent, { draftId, payloadHash }));
      must(await perform(app, reportDraft, agent, { draftId, outcome: "done" }));
    }
  }
  await Promise.all(Array.from({ length: CLIENTS }, work));
  await app.pool.query("VACUUM ANALYZE");
  await app.pool.query("CHECKPOINT");
}

/** The whole command as a user runs it, start-up included. */
function time({ env }: BenchInstallation, entries: number, args: string[]): object {
  const bin = join(findPackageRoot(), "bin", "countersign.js");
  const start = performance.now();
  const output = execFileSync(
    process.execPath,
    ["--import", `data:text/javascript,${TELL_USAGE}`, bin, ...args],
    {
      env: { ...process.env, ...env },
      encoding: "utf8",
    },
  );
  const seconds = (performance.now() - start) / 1000;
  const usage = JSON.parse(output.trim().split("\n").at(-1)!) as NodeJS.ResourceUsage;
  return {
    command: args[0],
    entries,
    seconds: round(seconds),
    "CPU seconds": round((usage.userCPUTime + usage.systemCPUTime) / 1e6),
    "entries/s": Math.round(entries / seconds),
    "peak MB": Math.round(usage.maxRSS / 1024),
  };
}

export async function run(): Promise<void> {
  const bench = await openBenchInstallation();
  const folder = `${bench.env.COUNTERSIGN_DATA}-export`;
  try {
    await fill(bench);
    const entries = await bench.app.db.entry.count();
    console.table([time(bench, entries, ["export", folder]), time(bench, entries, ["verify", folder])]);
  } finally {
    await bench.close();
    await rm(folder, { recursive: true, force: true });
  }
}
