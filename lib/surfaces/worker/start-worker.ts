import { setTimeout as sleep } from "node:timers/promises";
import { Logger, run } from "graphile-worker";
import { startHooks } from "@/lib/domain/agent-hooks/start-hooks";
import { startDispatcher } from "@/lib/domain/dispatch/start-dispatcher";
import type { Installation } from "@/lib/domain/installation";
import { log } from "@/lib/platform/log";
import { type Chore, CHORES } from "./chores";
import { tasksFor } from "./tasks";

const JOBS_AT_ONCE = 8;
const POLL_MS = 1000;

export type Worker = { stop(): Promise<void> };

/** Stopping waits for the sends that are under way. */
export async function startWorker(app: Installation): Promise<Worker> {
  const runner = await run({
    pgPool: app.pool,
    taskList: tasksFor(app),
    crontab: "",
    concurrency: JOBS_AT_ONCE,
    pollInterval: POLL_MS,
    noHandleSignals: true,
    logger: new Logger(
      () => (level, message) => log[level === "error" ? "warn" : "debug"](message.split("\n")[0]),
    ),
  });
  const dispatcher = startDispatcher(app);
  const hooks = startHooks(app);
  const stopping = new AbortController();
  const chores = CHORES.map((chore) => repeat(app, chore, stopping.signal));
  return {
    async stop() {
      stopping.abort();
      await Promise.all([runner.stop(), dispatcher.stop(), hooks.stop(), ...chores]);
    },
  };
}

async function repeat(app: Installation, chore: Chore, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    await chore.run(app).catch((err: unknown) => log.error({ err, chore: chore.name }, "A chore failed"));
    await sleep(chore.every, undefined, { signal }).catch(() => {});
  }
}
