// What a supervisor, a load balancer and Prometheus ask of a process.
import type { IncomingMessage, ServerResponse } from "node:http";
import { Registry } from "prom-client";
import { failure } from "@/lib/contract/outcome";
import type { Installation } from "@/lib/domain/installation";
import { isSameSecret } from "@/lib/platform/same-secret";
import { turnAway } from "./intake";
import type { Metrics } from "./metrics";

export const PROBE_PATHS = /^\/api\/(health\/live|health|metrics)(?=\?|$)/;
export const NOT_READY = failure("unavailable", "Countersign is starting or stopping.");

/** Absent while the process starts and stops. */
export type Ready = { app: Installation; metrics?: Metrics };

export async function answerProbe(
  probe: string,
  ready: Ready | undefined,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const send = (status: number, type: string, body: string): void =>
    void response.writeHead(status, { "content-type": type, "cache-control": "no-store" }).end(body);
  const ok = (): void => send(200, "application/json", `{"status":"ok"}`);

  // Restarting a process cures neither a long migration nor an absent database, so liveness asks about neither.
  if (probe === "health/live") return ok();
  if (!ready) return turnAway(response, NOT_READY);
  const { app, metrics } = ready;
  if (probe === "health") {
    if (await isWritable(app)) return ok();
    return turnAway(response, failure("unavailable", "The database cannot be reached, or is a standby."));
  }
  if (!metrics) return send(404, "text/plain", "Metrics are off. Set METRICS_TOKEN to turn them on.\n");
  if (!isSameSecret(request.headers.authorization ?? "", `Bearer ${app.settings.metricsToken}`)) {
    response.setHeader("www-authenticate", "Bearer");
    return send(401, "text/plain", "Send Authorization: Bearer <METRICS_TOKEN>.\n");
  }
  return send(200, Registry.PROMETHEUS_CONTENT_TYPE, await metrics.render());
}

function isWritable({ pool }: Installation): Promise<boolean> {
  return pool.query("SELECT WHERE NOT pg_is_in_recovery()").then(
    ({ rowCount }) => rowCount === 1,
    () => false,
  );
}
