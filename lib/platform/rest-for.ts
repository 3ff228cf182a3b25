import { setTimeout as sleep } from "node:timers/promises";

/** Answers false, at once, when `stopping` ends the rest. */
export function restFor(milliseconds: number, stopping: AbortSignal): Promise<boolean> {
  return sleep(milliseconds, true, { signal: stopping }).catch(() => false);
}
