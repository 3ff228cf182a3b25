// kill -9 of three real servers, two workers and their database, under load. CRASH_KILLS says how many.
import { randomInt } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { log } from "@/lib/platform/log";
import { freePort, type Running, startServer } from "@/test/command";
import { killAll } from "./crash/kill-all";
import { startLoad } from "./crash/load";
import { startTrial, TRIAL_COMPANY } from "./crash/trial";
import { type BenchInstallation, openBenchInstallation } from "./harness/bench-installation";

type Role = "server" | "worker";

const PROCESSES: Role[] = ["server", "server", "server", "worker", "worker"];
const VICTIMS = ["worker", "server", "worker", "server", "database"] as const;

const options = z.object({ CRASH_KILLS: z.coerce.number().int().positive().default(100) });

export async function run(): Promise<void> {
  const { CRASH_KILLS: kills } = options.parse(process.env);
  // This process loses its database again and again, on purpose.
  log.level = "silent";
  const bench = await openBenchInstallation(TRIAL_COMPANY);
  await crashAndCheck(bench, kills).finally(() => bench.close());
}

async function crashAndCheck(bench: BenchInstallation, kills: number): Promise<void> {
  const trial = await startTrial(bench);
  async function start(role: Role, given?: string): Promise<Running> {
    const PORT = given ?? String(await freePort());
    const args = role === "server" ? ["start", "--no-worker"] : ["worker", "--health-port", PORT];
    return startServer({ ...trial.env, PORT }, args);
  }
  const running: Record<Role, Running[]> = { server: [], worker: [] };
  const all = (): Running[] => Object.values(running).flat();
  const killed = { server: 0, worker: 0, database: 0 };

  try {
    for (const role of PROCESSES) running[role].push(await start(role));
    const origins = running.server.map(({ url }) => url);
    const load = startLoad({ origins, key: bench.keys.desk!, app: bench.app, owner: trial.owner });
    for (let kill = 1; kill <= kills; kill++) {
      const victim = VICTIMS[(kill - 1) % VICTIMS.length]!;
      await sleep(randomInt(100, 600));
      const pids = victim === "database" ? await databasePids(bench) : [];
      // A server sends nothing, so one moment is as bad as another for it.
      if (victim !== "server" && randomInt(4) > 0) await trial.nextAct(3000);
      if (victim === "database") {
        killAll(pids);
        trial.answer();
        await databaseIsBack(bench);
      } else {
        const which = randomInt(running[victim].length);
        const one = running[victim][which]!;
        await one.stop("SIGKILL");
        trial.answer();
        running[victim][which] = await start(victim, new URL(one.url).port);
      }
      killed[victim]++;
      const dead = all().find(({ process }) => process.exitCode !== null);
      if (dead) throw new Error(`A process that was not killed has ended:\n${dead.output().slice(-4000)}`);
      console.log(`Kill ${kill} of ${kills}: ${victim}, ${load.acknowledged.length} drafts`);
    }
    await load.stop();
    await Promise.all(all().map((one) => one.stop()));
    console.table({ killed });
    await trial.judge(load);
  } finally {
    await Promise.all(all().map((one) => one.stop("SIGKILL")));
  }
}

/** The processes of the cluster that this run made, its postmaster first. */
async function databasePids({ app, env }: BenchInstallation): Promise<number[]> {
  const lock = await readFile(join(env.COUNTERSIGN_DATA, "postgres", "postmaster.pid"), "utf8");
  const { rows } = await app.pool.query<{ pid: number }>("SELECT pid FROM pg_stat_activity");
  return [Number.parseInt(lock, 10), ...rows.map(({ pid }) => pid)];
}

/** This process holds the private cluster, and so starts it again by itself. */
async function databaseIsBack({ app }: BenchInstallation): Promise<void> {
  do await sleep(200);
  while (!(await app.pool.query("SELECT").catch(() => undefined)));
}
