// Three servers and a worker, each with its own data folder, lose a server and then their primary under load.
import { copyFile, mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { MINUTE } from "@/lib/contract/duration";
import { log } from "@/lib/platform/log";
import { freePort, type Running, startServer } from "@/test/command";
import { startLoad } from "./crash/load";
import { startTrial, TRIAL_COMPANY } from "./crash/trial";
import { type ReplicatedPair, startReplicatedPair } from "./failover/replicated-pair";
import { type BenchInstallation, openBenchInstallation } from "./harness/bench-installation";

const DRAFTS_PER_STAGE = 100;

export async function run(): Promise<void> {
  // This process loses its database on purpose.
  log.level = "silent";
  const folder = await mkdtemp(join(tmpdir(), "countersign-failover-"));
  const pair = await startReplicatedPair(folder);
  try {
    const bench = await openBenchInstallation(TRIAL_COMPANY, pair.url);
    await failAndCheck(bench, pair, folder).finally(() => bench.close());
  } finally {
    await pair.stop();
    await rm(folder, { recursive: true, force: true });
  }
}

async function failAndCheck(bench: BenchInstallation, pair: ReplicatedPair, folder: string): Promise<void> {
  const { app } = bench;
  const trial = await startTrial(bench);
  async function startMachine(args: (port: string) => string[]): Promise<Running> {
    const PORT = String(await freePort());
    const COUNTERSIGN_DATA = join(folder, PORT);
    await mkdir(COUNTERSIGN_DATA);
    await copyFile(join(bench.env.COUNTERSIGN_DATA, "secrets.json"), join(COUNTERSIGN_DATA, "secrets.json"));
    return startServer({ ...trial.env, COUNTERSIGN_DATA, PORT }, args(PORT));
  }
  const [worker, servers] = await Promise.all([
    startMachine((port) => ["worker", "--health-port", port]),
    Promise.all([1, 2, 3].map(() => startMachine(() => ["start", "--no-worker"]))),
  ]);
  const origins = servers.map(({ url }) => url);
  const load = startLoad({ origins, key: bench.keys.desk!, app, owner: trial.owner });

  /** Waits for more drafts, and then for the moment when a receiver has acted and not yet answered. */
  async function carryOn(stage: string): Promise<void> {
    const [wanted, deadline] = [load.acknowledged.length + DRAFTS_PER_STAGE, Date.now() + MINUTE];
    while (load.acknowledged.length < wanted && Date.now() < deadline) await sleep(20);
    const acted = await trial.nextAct(MINUTE);
    if (!acted || load.acknowledged.length < wanted) throw new Error(`The work stopped ${stage}.`);
    console.log(`${load.acknowledged.length} drafts acknowledged ${stage}`);
  }

  try {
    await carryOn("with everything running");
    await servers[0]!.stop("SIGKILL");
    trial.answer();
    await carryOn("after a server was killed");
    await pair.killPrimary();
    // The worker hears that these were carried out while it has no database to tell.
    const cutOff = trial.answer();
    await pair.promoteReplica();
    await carryOn("after the primary was killed");
    trial.answer();
    await load.stop();
    const done = await app.db.draft.count({ where: { id: { in: cutOff }, state: "done" } });
    console.log(`${cutOff.length} sends were cut off by the failover, and ${done} of them have a receipt`);
    if (done === 0 || done < cutOff.length) throw new Error("A send's answer was lost in the failover.");
    const dead = [worker, ...servers].find(({ process }) => process.exitCode !== null);
    if (dead) throw new Error(`A process that was not killed has ended:\n${dead.output().slice(-4000)}`);
  } finally {
    trial.answer();
    await Promise.all([worker, ...servers].map((running) => running.stop()));
  }
  if ((await app.db.entry.count({ where: { type: "record.restored" } })) > 0)
    throw new Error("The replica lacked a commit that some machine had seen.");
  await trial.judge(load);
}
