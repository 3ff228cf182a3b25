import { getRequestListener } from "@hono/node-server";
import { watchWorker } from "@/lib/domain/alarms/watch-worker";
import type { Installation } from "@/lib/domain/installation";
import type { Settings } from "@/lib/platform/settings";
import { createApi } from "@/lib/surfaces/rest/create-api";
import { startPages } from "@/lib/surfaces/web/start-pages";
import { startWorker } from "@/lib/surfaces/worker/start-worker";
import { keepAddress } from "./last-address";
import { routeRequests } from "./route-requests";
import { runProcess } from "./run-process";

type Options = {
  dev?: boolean;
  /** False leaves sends, jobs and chores to another process. */
  worker?: boolean;
  /** Called once requests are being answered. */
  onReady: (app: Installation) => Promise<void> | void;
};

/** Serves pages, the API and the worker from this one process, until it is told to stop. */
export function serve(settings: Settings, { dev = false, worker = true, onReady }: Options): Promise<void> {
  return runProcess(settings, {
    port: settings.port,
    onReady,
    async begin({ app, metrics }, stopping) {
      keepAddress(settings);
      const api = getRequestListener(createApi(app, stopping).fetch);
      const pages = await startPages(app, dev);
      const working = worker ? startWorker(app) : undefined;
      const watching = watchWorker(app, stopping);
      return {
        handle: routeRequests(app, {
          api,
          pages: (request, response) => pages.handle(request, response),
          metrics,
        }),
        async stop(drained) {
          await Promise.all([drained, working?.stop(), watching]);
          await pages.close();
        },
      };
    },
  });
}
