// A worker cannot report its own stop, so this runs beside it: it leaves a job, and looks whether the last has gone.
import { MINUTE, SECOND } from "@/lib/contract/duration";
import { log } from "@/lib/platform/log";
import { restFor } from "@/lib/platform/rest-for";
import type { Installation } from "../installation";
import { alertOwnerAgain } from "./alert-owner";
import { clearAlarm, raiseAlarm } from "./raise-alarm";

export const WORKER_ALARM = "worker stopped";

const EVERY = 15 * SECOND;
const PATIENCE = MINUTE;

export async function checkWorker(app: Installation): Promise<void> {
  // The job goes ahead of any backlog, and keeps the time at which it was first left.
  const { rows } = await app.pool.query<{ late: boolean }>(
    `SELECT run_at < now() - $1 * interval '1 millisecond' AS late
     FROM graphile_worker.add_job('heartbeat', job_key => 'heartbeat', job_key_mode => 'preserve_run_at', priority => -100)`,
    [PATIENCE],
  );
  if (!rows[0]?.late) return clearAlarm(app, WORKER_ALARM);
  return raiseAlarm(app, {
    name: WORKER_ALARM,
    title: "The worker has stopped, so nothing is being sent.",
    message:
      "It has taken no work for over a minute. Nothing is lost. Restart Countersign, and read its log.",
  });
}

export async function watchWorker(app: Installation, stopping: AbortSignal): Promise<void> {
  while (await restFor(EVERY, stopping)) {
    await checkWorker(app)
      .then(() => alertOwnerAgain(app))
      .catch((err: unknown) => log.error({ err }, "The worker could not be checked"));
  }
}
