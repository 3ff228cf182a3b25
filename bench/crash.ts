// kill -9 of three real servers and their database, under load. CRASH_KILLS says how many.
import { randomInt } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { MINUTE } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { saveWebhook } from "@/lib/domain/connectors/save-webhook";
import type { Actor } from "@/lib/domain/directory/caller";
import { dispatchDue } from "@/lib/domain/dispatch/dispatch-draft";
import { expireOverdue } from "@/lib/domain/drafts/sweeps";
import { openInstallation } from "@/lib/domain/installation";
import { perform } from "@/lib/domain/record/perform";
import { manualClock } from "@/lib/platform/clock";
import { errorCode } from "@/lib/platform/data-folder";
import { log } from "@/lib/platform/log";
import { readSettings } from "@/lib/platform/settings";
import { type Env, runCommand, startServer } from "@/test/command";
import { startSmtpServer } from "@/test/smtp-server";
import { startWebhookReceiver } from "@/test/webhook-receiver";
import { audit } from "./crash/audit";
import { startLoad } from "./crash/load";
import { type BenchInstallation, openBenchInstallation } from "./harness/bench-installation";

const SERVERS = 3;
const DATABASE_EVERY = 5;
const MINUTES_TO_SETTLE = 70;

const options = z.object({ CRASH_KILLS: z.coerce.number().int().positive().default(100) });
const delivered = z.object({
  data: z.object({ payload: z.object({ arguments: z.object({ mark: z.string() }) }) }),
});

/** Neither receiver de-duplicates, so a repeat would show. Only the bank can be asked. */
const ACTIONS = [
  { name: "restock", effect: "internal" as const, connector: "Bank" },
  { name: "refund", effect: "external" as const, connector: "Bank" },
  { name: "notify", effect: "internal" as const, connector: "Plain" },
];

export async function run(): Promise<void> {
  const { CRASH_KILLS: kills } = options.parse(process.env);
  // This process loses its database again and again, on purpose.
  log.level = "silent";
  const bench = await openBenchInstallation({ actions: ACTIONS, register: { duplicateWindowHours: 0 } });
  const faults = await crashAndCheck(bench, kills).finally(() => bench.close());
  if (faults.length > 0) throw new Error(`${faults.length} faults:\n${faults.slice(0, 50).join("\n")}`);
  console.log("No acknowledged draft was lost, none left twice or uncleared, and the export verifies.");
}

async function crashAndCheck(bench: BenchInstallation, kills: number): Promise<string[]> {
  const { app } = bench;
  const started = performance.now();
  const { id } = await app.db.person.findFirstOrThrow({ where: { kind: "owner" } });
  const owner: Actor = { type: "person", id, signedInAt: new Date() };
  let onAct = (): void => {};
  const receipt = (n: number): object => (onAct(), { reference: `REF-${n}` });
  const smtp = await startSmtpServer();
  const receivers = [];
  for (const name of ["Bank", "Plain"]) {
    const receiver = await startWebhookReceiver({ deduplicates: false, receipt });
    const { url, secret } = receiver;
    must(
      await perform(app, saveWebhook, owner, {
        name,
        url,
        secret,
        allowPrivate: true,
        looksUp: name === "Bank",
      }),
    );
    receivers.push(receiver);
  }

  const env = { ...bench.env, SMTP_URL: smtp.url };
  const servers = await Promise.all(Array.from({ length: SERVERS }, () => startServer(env)));
  const load = startLoad({ origins: servers.map(({ url }) => url), key: bench.keys.desk!, app, owner });
  const faults: string[] = [];
  try {
    for (let kill = 1; kill <= kills; kill++) {
      const which = randomInt(SERVERS);
      const victim = servers[which]!;
      await sleep(randomInt(100, 600));
      const pids = kill % DATABASE_EVERY === 0 ? await databasePids(bench) : undefined;
      // Every other kill comes at the worst moment: a receiver has acted, and has not yet answered.
      if (kill % 2 === 0) await Promise.race([new Promise<void>((acted) => (onAct = acted)), sleep(2000)]);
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

  await settle(env);
  const acts = receivers.flatMap((one) =>
    one.acts.map(({ body }) => delivered.parse(body).data.payload.arguments.mark),
  );
  const arrived = [...acts, ...smtp.received.map(({ subject }) => subject ?? "")];
  await Promise.all([smtp, ...receivers].map((server) => server.close()));
  faults.push(
    ...load.faults,
    ...(await audit(app, load.acknowledged, arrived)),
    ...(await exportAndVerify(env)),
  );

  const states = await app.db.draft.groupBy({ by: ["state"], _count: true });
  console.table({
    kills,
    "drafts acknowledged": load.acknowledged.length,
    ...Object.fromEntries(states.map(({ state, _count }) => [`ended ${state}`, _count])),
    "attempts cut off by a kill": await app.db.attempt.count({ where: { outcome: "lapsed" } }),
    "of which a look-up found the act": await app.db.attempt.count({ where: { finding: "found" } }),
    seconds: Math.round((performance.now() - started) / 1000),
  });
  return faults;
}

/** The processes of the cluster that this run made, its postmaster first. */
async function databasePids({ app, env }: BenchInstallation): Promise<number[]> {
  const lock = await readFile(join(env.COUNTERSIGN_DATA, "postgres", "postmaster.pid"), "utf8");
  const { rows } = await app.pool.query<{ pid: number }>("SELECT pid FROM pg_stat_activity");
  return [Number.parseInt(lock, 10), ...rows.map(({ pid }) => pid)];
}

/** This process holds the private cluster, and so starts it again by itself. */
async function killDatabase({ app }: BenchInstallation, pids: number[]): Promise<void> {
  for (const pid of pids) {
    try {
      process.kill(pid, "SIGKILL");
    } catch (error) {
      if (errorCode(error) !== "ESRCH") throw error;
    }
  }
  do await sleep(200);
  while (!(await app.pool.query("SELECT").catch(() => undefined)));
}

/** With the servers stopped nothing is in transit, so the last leases can run out by a faster clock. */
async function settle(env: Env): Promise<void> {
  const clock = manualClock(new Date());
  const app = await openInstallation(readSettings(env), clock);
  for (let minute = 0; minute < MINUTES_TO_SETTLE; minute++) {
    await expireOverdue(app);
    await dispatchDue(app);
    clock.advance(MINUTE);
  }
  await app.close();
}

async function exportAndVerify(env: BenchInstallation["env"]): Promise<string[]> {
  const folder = join(env.COUNTERSIGN_DATA, "export");
  for (const command of ["export", "verify"]) {
    const { code, stdout, stderr } = await runCommand([command, folder], env);
    if (code !== 0) return [`countersign ${command} failed: ${stderr}${stdout}`];
  }
  return [];
}
