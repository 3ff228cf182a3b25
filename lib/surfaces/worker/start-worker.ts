import { setMaxListeners } from "node:events";
import { SECOND } from "@/lib/contract/duration";
import { startHooks } from "@/lib/domain/agent-hooks/start-hooks";
import { startDispatcher } from "@/lib/domain/dispatch/start-dispatcher";
import type { Installation } from "@/lib/domain/installation";
import { log } from "@/lib/platform/log";
import { restFor } from "@/lib/platform/rest-for";
import { type Chore, CHORES } from "./chores";
import { runQueue } from "./run-queue";

export type Worker = { stop(): Promise<void> };

/** Stopping waits for the sends that are under way. */
export function startWorker(app: Installation): Worker {
  const dispatcher = startDispatcher(app);
  const hooks = startHooks(app);
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const queue: Chore = { name: "the job queue", every: SECOND, run: () => runQueue(app, stopping.signal) };
  const chores = [queue, ...CHORES].map((chore) => repeat(app, chore, stopping.signal));
  return {
    async stop() {
      stopping.abort();
      await Promise.all([dispatcher.stop(), hooks.stop(), ...chores]);
    },
  };
}

async function repeat(app: Installation, chore: Chore, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    await chore.run(app).catch((err: unknown) => log.error({ err, chore: chore.name }, "A chore failed"));
    await restFor(chore.every, signal);
  }
}
