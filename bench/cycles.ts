// Approval cycles a second, beside DBOS Transact and the floor, on one PostgreSQL with fsync on.
import { withDatabase } from "@/test/database";
import { type BenchInstallation, openBenchInstallation } from "./harness/bench-installation";
import { round } from "./harness/measure";
import { jsonPoster, type Post } from "./harness/post-json";
import { race, type Rival } from "./harness/race";
import { type Peer, startPeer } from "./harness/start-peer";
import { toolDraft } from "./harness/tool-draft";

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

/** The other peers each get a database of their own, in the same PostgreSQL. */
export async function startRival({ app, env, keys }: BenchInstallation, name: string): Promise<Peer & Rival> {
  const own = name === "countersign";
  if (!own) await app.pool.query(`CREATE DATABASE ${name}`);
  const peer = await startPeer(name, own ? env : { DATABASE_URL: withDatabase(env.DATABASE_URL, name) });
  const post = jsonPoster(peer.origin, keys.desk);
  return { ...peer, cycle: () => CYCLES[name]!(post) };
}

export async function run(): Promise<void> {
  const bench = await openBenchInstallation();
  const rivals = [];
  for (const name of Object.keys(CYCLES)) rivals.push(await startRival(bench, name));
  const results = await race(rivals, CLIENTS);
  for (const rival of rivals) await rival.stop();
  await bench.close();
  console.table(
    results.map((medians, i) => {
      const [ours = 0, dbos = 0, floor = 0] = medians.map(({ perSecond }) => perSecond);
      return {
        clients: CLIENTS[i],
        "Countersign, cycles/s": ours,
        DBOS: dbos,
        "two bare commits": floor,
        "× DBOS": round(ours / dbos),
        "share of the floor": round(ours / floor),
      };
    }),
  );
}
