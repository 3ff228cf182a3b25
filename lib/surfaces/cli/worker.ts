import { readPort } from "@/lib/platform/settings";
import { startWorker } from "@/lib/surfaces/worker/start-worker";
import { realSettings } from "./real-settings";
import { runProcess } from "./run-process";

/** PORT stays the servers' own, since a worker builds links from it where APP_URL is not set. */
export function work({ healthPort }: { healthPort?: string }): Promise<void> {
  return runProcess(realSettings(), {
    port: healthPort === undefined ? undefined : readPort(healthPort, "--health-port"),
    onReady: () => console.log("The worker is running."),
    async begin({ app }) {
      const worker = startWorker(app);
      return {
        handle: (_request, response) => void response.writeHead(404).end("This is a worker.\n"),
        stop: () => worker.stop(),
      };
    },
  });
}
