// A long run of test/simulation, as companies with consecutive seeds, so that any fault replays within a minute.
import { availableParallelism } from "node:os";
import { z } from "zod";
import { startScratchCluster } from "@/test/database-cluster";
import { simulate } from "@/test/simulation/simulate";

const STEPS_PER_SEED = 10_000;

const options = z.object({
  SIMULATION_STEPS: z.coerce.number().int().positive().default(20_000),
  SIMULATION_SEED: z.coerce.number().int().default(1),
});

export async function run(): Promise<void> {
  const { SIMULATION_STEPS: total, SIMULATION_SEED: firstSeed } = options.parse(process.env);
  const cluster = await startScratchCluster();
  process.env.TEST_CLUSTER_URL = cluster.url;
  const started = performance.now();
  const totals: Record<string, number> = {};
  let [begun, done, nextSeed] = [0, 0, firstSeed];

  async function work(): Promise<void> {
    while (begun < total) {
      const [seed, steps] = [nextSeed++, Math.min(STEPS_PER_SEED, total - begun)];
      begun += steps;
      const { fingerprint, counts } = await simulate(seed, steps).catch((error: unknown) => {
        begun = total;
        throw error;
      });
      for (const [what, count] of Object.entries(counts)) totals[what] = (totals[what] ?? 0) + count;
      done += steps;
      const seconds = (performance.now() - started) / 1000;
      const pace = `${Math.round(seconds)} s, ${Math.round(done / seconds)} a second`;
      console.log(`Seed ${seed} kept the promises (${fingerprint}). ${done} of ${total} steps in ${pace}`);
    }
  }

  // A company waits for PostgreSQL about half of the time, so several at once keep both busy.
  const ends = await Promise.allSettled(
    Array.from({ length: Math.min(availableParallelism() + 1, 4) }, work),
  );
  await cluster.stop();
  for (const end of ends) if (end.status === "rejected") throw end.reason;
  console.table(Object.fromEntries(Object.entries(totals).sort(([a], [b]) => a.localeCompare(b))));
}
