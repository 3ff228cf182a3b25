// Every label comes from a short fixed list, so a metric can hold no name, address or content.
import type { ServerResponse } from "node:http";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { SECOND } from "@/lib/contract/duration";
import type { Installation } from "@/lib/domain/installation";
import { OPEN_STATES, readVitals, type Vitals } from "@/lib/domain/operation/read-vitals";

export type Metrics = {
  observe(surface: string, response: ServerResponse): void;
  render(): Promise<string>;
};

const BUCKETS = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30];

export function createMetrics(app: Installation): Metrics {
  const lasting = new Registry();
  collectDefaultMetrics({ register: lasting, eventLoopMonitoringPrecision: 50 });
  const requests = new Histogram({
    name: "countersign_request_seconds",
    help: "Time to answer a request. Status 499 means that the caller left first.",
    labelNames: ["surface", "status"],
    buckets: BUCKETS,
    registers: [lasting],
  });
  return {
    observe(surface, response) {
      const start = performance.now();
      response.once("close", () => {
        const status = response.headersSent ? response.statusCode : 499;
        requests.observe({ surface, status }, (performance.now() - start) / SECOND);
      });
    },
    async render() {
      const vitals = await readVitals(app).catch(() => undefined);
      return Registry.merge([lasting, gauges(app, vitals)]).metrics();
    },
  };
}

/** Made afresh for each scrape, so that what the database could not tell is absent rather than stale. */
function gauges({ pool, writer }: Installation, vitals: Vitals | undefined): Registry {
  const registry = new Registry();
  const gauge = (name: string, help: string, ...labelNames: string[]): Gauge =>
    new Gauge({ name: `countersign_${name}`, help, labelNames, registers: [registry] });

  gauge("commands_queued", "Commands waiting for this process's writer.").set(writer.backlog);
  gauge("queries_queued", "Reads waiting for a database connection.").set(pool.waitingCount);
  gauge("database_up", "Whether the database answered.").set(vitals ? 1 : 0);
  if (!vitals) return registry;

  gauge("record_entries", "Entries in the Record.").set(vitals.entries);
  gauge("paused", "Whether everything is paused.").set(Number(vitals.paused));
  gauge("alarms", "Alarms that are raised.").set(vitals.alarms);
  gauge("job_delay_seconds", "How long the oldest due job has waited.").set(vitals.jobDelay);
  gauge("dispatch_delay_seconds", "How long the oldest due draft has waited.").set(vitals.dispatchDelay);
  const drafts = gauge("drafts", "Drafts that have not ended.", "state");
  for (const state of OPEN_STATES) drafts.set({ state }, vitals.drafts[state] ?? 0);
  return registry;
}
