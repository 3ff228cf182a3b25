export type Measured = { perSecond: number; median: number; p95: number };

export function percentile(times: readonly number[], share: number): number {
  const sorted = times.toSorted((a, b) => a - b);
  return round(sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? Number.NaN);
}

export function round(value: number): number {
  return Number(value.toPrecision(value < 1000 ? 3 : 4));
}

/** Has `clients` loops call `work` back to back for `seconds`. Times are in milliseconds. */
export async function measure(
  clients: number,
  seconds: number,
  work: () => Promise<unknown>,
): Promise<Measured> {
  const times: number[] = [];
  const start = performance.now();
  async function loop(): Promise<void> {
    for (let began = start; began - start < seconds * 1000; began = performance.now()) {
      await work();
      times.push(performance.now() - began);
    }
  }
  await Promise.all(Array.from({ length: clients }, loop));
  const perSecond = round(times.length / ((performance.now() - start) / 1000));
  return { perSecond, median: percentile(times, 0.5), p95: percentile(times, 0.95) };
}
