import { once, setMaxListeners } from "node:events";
import type { RequestListener, Server } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { watchWorker } from "@/lib/domain/alarms/watch-worker";
import { noticeRestore } from "@/lib/domain/custody/self-check";
import { type Installation, openInstallation } from "@/lib/domain/installation";
import type { Settings } from "@/lib/platform/settings";
import { createApi } from "@/lib/surfaces/rest/create-api";
import { startPages } from "@/lib/surfaces/web/start-pages";
import { startWorker } from "@/lib/surfaces/worker/start-worker";
import { listen } from "./listen";

/** These go straight to Hono, which answers many times faster than a route of Next's. */
const API_PATHS = /^\/(api\/v1|api\/health|gateway|mcp|\.well-known)(?=[/?]|$)/;
const DRAIN_MS = 10_000;

type Options = {
  dev?: boolean;
  /** Called once requests are being answered. */
  onReady: (app: Installation) => Promise<void> | void;
};

const notReady: RequestListener = (_request, response) => {
  response.writeHead(503, { "retry-after": "1", connection: "close" }).end("Countersign is not ready.\n");
};

/** Serves pages, the API and the worker from this one process, until it is told to stop. */
export async function serve(settings: Settings, { dev = false, onReady }: Options): Promise<void> {
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const stopped = once(stopping.signal, "abort");
  for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => stopping.abort());

  // The port comes first, so that a busy one is reported before anything else has been started.
  let handle = notReady;
  const server = await listen(settings, (request, response) => handle(request, response));
  const app = await openInstallation(settings);
  try {
    await app.feed.follow();
    await noticeRestore(app);
    const api = getRequestListener(createApi(app, stopping.signal).fetch);
    const pages = await startPages(app, dev);
    const worker = await startWorker(app);
    const watching = watchWorker(app, stopping.signal);
    handle = (request, response) => {
      void (API_PATHS.test(request.url ?? "") ? api(request, response) : pages.handle(request, response));
    };
    await onReady(app);

    await stopped;
    handle = notReady;
    await Promise.all([app.feed.close(), drain(server), worker.stop(), watching]);
    await pages.close();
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
