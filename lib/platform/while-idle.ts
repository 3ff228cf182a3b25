import { performance } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";

export type Pace = {
  longestMs: number;
  breathMs: number;
  /** The share of a breath that the process may spend on other work and still count as idle. */
  idle: number;
};

/** One step, and more for as long as it has further to go and the process has nothing better to do. */
export async function repeatWhileIdle(
  step: () => Promise<boolean>,
  { longestMs, breathMs, idle }: Pace,
): Promise<void> {
  const until = performance.now() + longestMs;
  while ((await step()) && performance.now() < until) {
    const before = performance.eventLoopUtilization();
    await sleep(breathMs);
    if (performance.eventLoopUtilization(before).utilization > idle) return;
  }
}
