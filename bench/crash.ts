// kill -9 of three real servers and their database, under load. CRASH_KILLS says how many.
import { randomInt } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { log } from "@/lib/platform/log";
import { startServer } from "@/test/command";
import { killAll } from "./crash/kill-all";
import { startLoad } from "./crash/load";
import { startTrial, TRIAL_COMPANY } from "./crash/trial";
import { type BenchInstallation, openBenchInstallation } from "./harness/bench-installation";

const SERVERS = 3;
const DATABASE_EVERY = 5;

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
  const { env, owner } = trial;
  const servers = await Promise.all(Array.from({ length: SERVERS }, () => startServer(env)));
  const load = startLoad({
    origins: servers.map(({ url }) => url),
    key: bench.keys.desk!,
    app: bench.app,
    owner,
  });
  try {
    for (let kill = 1; kill <= kills; kill++) {
      const which = randomInt(SERVERS);
      const victim = servers[which]!;
      await sleep(randomInt(100, 600));
      const pids = kill % DATABASE_EVERY === 0 ? await databasePids(bench) : undefined;
      if (kill % 2 === 0) await trial.nextAct(2000);
      if (pids) await killDatabase(bench, pids);
      else {
        await victim.stop("SIGKILL");
        servers[which] = await startServer({ ...env, PORT: new URL(victim.url).port });
      }
      const dead = servers.find((server) => server.process.exitCode !== null);
      if (dead) throw new Error(`A server that was not killed has ended:\n${dead.output().slice(-4000)}`);
      console.log(
        `Kill ${kill} of ${kills}: ${pids ? "the database" : "a server"}, ${load.acknowledged.length} drafts`,
      );
    }
    await load.stop();
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
  await trial.judge(load);
}

/** The processes of the cluster that this run made, its postmaster first. */
async function databasePids({ app, env }: BenchInstallation): Promise<number[]> {
  const lock = await readFile(join(env.COUNTERSIGN_DATA, "postgres", "postmaster.pid"), "utf8");
  const { rows } = await app.pool.query<{ pid: number }>("SELECT pid FROM pg_stat_activity");
  return [Number.parseInt(lock, 10), ...rows.map(({ pid }) => pid)];
}

/** This process holds the private cluster, and so starts it again by itself. */
async function killDatabase({ app }: BenchInstallation, pids: number[]): Promise<void> {
  killAll(pids);
  do await sleep(200);
  while (!(await app.pool.query("SELECT").catch(() => undefined)));
}
