import { performance } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";

export type Pace = { longestMs: number; breathMs: number };

/** Shares of its time that the process spends on other work. */
const IDLE = 0.2;
const FLAT_OUT = 0.75;
const GLANCE_MS = 200;
const MOST_GLANCES = 25;

async function loadOver(milliseconds: number): Promise<number> {
  const before = performance.eventLoopUtilization();
  await sleep(milliseconds);
  return performance.eventLoopUtilization(before).utilization;
}

/**
 * One step, and more for as long as it has further to go and the process has nothing better to do. A process that
 * is flat out then gets up to five seconds for its requests.
 */
export async function repeatWhileIdle(
  step: () => Promise<boolean>,
  { longestMs, breathMs }: Pace,
): Promise<void> {
  const until = performance.now() + longestMs;
  while ((await step()) && performance.now() < until) {
    if ((await loadOver(breathMs)) <= IDLE) continue;
    for (let glance = 0; glance < MOST_GLANCES; glance++) if ((await loadOver(GLANCE_MS)) < FLAT_OUT) break;
    return;
  }
}
