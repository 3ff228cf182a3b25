import { once, setMaxListeners } from "node:events";
import type { RequestListener, Server } from "node:http";
import { setFlagsFromString } from "node:v8";
import { noticeRestore } from "@/lib/domain/custody/self-check";
import { type Installation, openInstallation } from "@/lib/domain/installation";
import { requireOwnKeys } from "@/lib/domain/keys/require-own-keys";
import type { Settings } from "@/lib/platform/settings";
import { turnAway } from "./intake";
import { listen } from "./listen";
import { createMetrics } from "./metrics";
import { answerProbe, NOT_READY, PROBE_PATHS, type Ready } from "./probes";

const DRAIN_MS = 10_000;
const V8_FLAGS = [
  // On a large machine V8 lets the heap grow to four times what is in use. At 40, a load takes 25 MB less, but collections slow the pages.
  "--heap-growing-percent=60",
  // Optimising Prisma's query compiler, whose answers are cached anyway, takes up to 45 MB that never comes back.
  "--no-wasm-tier-up",
  "--no-wasm-dynamic-tiering",
];

export type Work = {
  handle: RequestListener;
  /** Finishes what is under way. Requests have all been answered once `drained` resolves. */
  stop(drained: Promise<unknown>): Promise<unknown>;
};

type Plan = {
  /** With none, the process listens nowhere. */
  port: number | undefined;
  begin(ready: Ready, stopping: AbortSignal): Promise<Work>;
  /** Called once requests are being answered. */
  onReady(app: Installation): Promise<void> | void;
};

/** The life of a server or a worker, from its first probe to a clean stop on a signal. */
export async function runProcess(settings: Settings, plan: Plan): Promise<void> {
  for (const flag of V8_FLAGS) setFlagsFromString(flag);
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const stopped = once(stopping.signal, "abort");
  for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => stopping.abort());

  let running: (Ready & { work: Work }) | undefined;
  const handle: RequestListener = (request, response) => {
    const probe = PROBE_PATHS.exec(request.url ?? "")?.[1];
    if (probe) void answerProbe(probe, running, request, response);
    else if (running) running.work.handle(request, response);
    else turnAway(response.setHeader("connection", "close"), NOT_READY);
  };
  // The port comes first, so that a busy one is reported before anything else has been started.
  const server = plan.port === undefined ? undefined : await listen({ ...settings, port: plan.port }, handle);
  const app = await openInstallation(settings);
  try {
    await app.feed.follow();
    await requireOwnKeys(app);
    await noticeRestore(app);
    const ready = { app, metrics: settings.metricsToken ? createMetrics(app) : undefined };
    const work = await plan.begin(ready, stopping.signal);
    running = { ...ready, work };
    await plan.onReady(app);

    await stopped;
    running = undefined;
    app.feed.endStreams();
    const drained = server ? drain(server) : Promise.resolve();
    await Promise.all([drained, work.stop(drained)]);
  } finally {
    await app.close();
  }
}

async function drain(server: Server): Promise<void> {
  const closed = once(server.close(), "close");
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const limit = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await closed;
  clearInterval(sweep);
  clearTimeout(limit);
}
