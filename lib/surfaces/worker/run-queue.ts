import { once } from "node:events";
import { Logger, run } from "graphile-worker";
import type { Installation } from "@/lib/domain/installation";
import { log } from "@/lib/platform/log";
import { tasksFor } from "./tasks";

const JOBS_AT_ONCE = 8;
const POLL_MS = 1000;

/** Runs queued jobs until `signal` stops it, or until the database has been away for so long that it gives up. */
export async function runQueue(app: Installation, signal: AbortSignal): Promise<void> {
  const runner = await run({
    pgPool: app.pool,
    taskList: tasksFor(app),
    crontab: "",
    concurrency: JOBS_AT_ONCE,
    pollInterval: POLL_MS,
    noHandleSignals: true,
    // Unbatched, it never awaits marking a job done: a stop could lose that, and an outage would end the process.
    preset: { worker: { completeJobBatchDelay: 0, failJobBatchDelay: 0 } },
    logger: new Logger(
      () => (level, message) => log[level === "error" ? "warn" : "debug"](message.split("\n")[0]),
    ),
  });
  if (!signal.aborted) await Promise.race([runner.promise, once(signal, "abort")]);
  if (signal.aborted) await runner.stop();
}
