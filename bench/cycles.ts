// Approval cycles a second, beside DBOS Transact and the floor, on one PostgreSQL with fsync on.
import { withDatabase } from "@/test/database";
import { type BenchInstallation, openBenchInstallation } from "./harness/bench-installation";
import { measure, percentile, round } from "./harness/measure";
import { jsonPoster, type Post } from "./harness/post-json";
import { startPeer } from "./harness/start-peer";
import { toolDraft } from "./harness/tool-draft";

const WARM_UP_SECONDS = 10;
const SECONDS = 5;
const ROUNDS = 3;
const CLIENTS = [32, 1];

const CYCLES: Record<string, (post: Post) => Promise<unknown>> = {
  async countersign(post) {
    const { id, revision, payloadHash } = await post("/api/v1/drafts", toolDraft("place_order"));
    await post("/approve", { id, revision, payloadHash });
    return post(`/api/v1/drafts/${id}/claim`, { payloadHash });
  },
  async dbos(post) {
    const { id } = await post("/submit", toolDraft("place_order"));
    await post("/approve", { id });
    return post("/claim", { id });
  },
  floor: async (post) => post("/approve", await post("/submit", toolDraft("place_order"))),
};

/** The median rate of some rounds at each number of clients. Only one server runs at a time. */
export async function cycleRates(
  { app, env, keys }: BenchInstallation,
  name: string,
  counts = CLIENTS,
): Promise<number[]> {
  const own = name === "countersign";
  if (!own) await app.pool.query(`CREATE DATABASE ${name}`);
  await app.pool.query("CHECKPOINT");
  const peer = await startPeer(name, own ? env : { DATABASE_URL: withDatabase(env.DATABASE_URL, name) });
  const post = jsonPoster(peer.origin, keys.desk);
  const cycle = (): Promise<unknown> => CYCLES[name]!(post);
  await measure(32, WARM_UP_SECONDS, cycle);
  const rates: number[] = [];
  for (const clients of counts) {
    const rounds: number[] = [];
    while (rounds.length < ROUNDS) rounds.push((await measure(clients, SECONDS, cycle)).perSecond);
    rates.push(percentile(rounds, 0.5));
  }
  await peer.stop();
  // Or it would be vacuumed during the next one's turn.
  if (!own) await app.pool.query(`DROP DATABASE ${name} WITH (FORCE)`);
  return rates;
}

export async function run(): Promise<void> {
  const bench = await openBenchInstallation();
  const [dbos, floor, ours] = [
    await cycleRates(bench, "dbos"),
    await cycleRates(bench, "floor"),
    await cycleRates(bench, "countersign"),
  ];
  await bench.close();
  console.table(
    CLIENTS.map((clients, i) => ({
      clients,
      "Countersign, cycles/s": ours[i],
      DBOS: dbos[i],
      "two bare commits": floor[i],
      "× DBOS": round(ours[i]! / dbos[i]!),
      "share of the floor": round(ours[i]! / floor[i]!),
    })),
  );
}
