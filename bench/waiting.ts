// A thousand agents wait on the built server. Each decision is made in another process, which is the longer way.
import { setTimeout as sleep } from "node:timers/promises";
import { Countersign } from "@/lib/client/countersign";
import { must } from "@/lib/contract/outcome";
import type { Actor } from "@/lib/domain/directory/caller";
import { perform } from "@/lib/domain/record/perform";
import { approveDraft } from "@/lib/domain/signature/approve-draft";
import { startServer } from "@/test/command";
import { openBenchInstallation } from "./harness/bench-installation";
import { percentile } from "./harness/measure";
import { toolDraft } from "./harness/tool-draft";

const AGENTS = 1000;
const SETTLE_MS = 4000;
const CONNECTIONS = `
  SELECT count(*)::int AS open, count(*) FILTER (WHERE state <> 'idle')::int AS busy
  FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()`;

export async function run(): Promise<void> {
  const bench = await openBenchInstallation();
  const { app } = bench;
  const server = await startServer(bench.env);
  const countersign = new Countersign({ url: server.url, key: bench.keys.desk });
  const { id: ownerId } = await app.db.person.findFirstOrThrow({ where: { kind: "owner" } });
  const owner: Actor = { type: "person", id: ownerId, signedInAt: new Date() };

  const drafts = [];
  for (let made = 0; made < AGENTS; made++)
    drafts.push(must(await countersign.submit(toolDraft("place_order"))));
  const waits = drafts.map((draft) => ({ draft, heard: countersign.wait(draft.id) }));
  await sleep(SETTLE_MS);
  const { rows } = await app.pool.query<{ open: number; busy: number }>(CONNECTIONS);

  const times: number[] = [];
  for (const { draft, heard } of waits) {
    const pressed = performance.now();
    const { id: draftId, revision, payloadHash } = draft;
    must(await perform(app, approveDraft, owner, { draftId, revision, payloadHash }));
    if (must(await heard).next !== "claim") throw new Error(`The agent of ${draftId} heard of no approval`);
    times.push(performance.now() - pressed);
  }
  await server.stop();
  await bench.close();

  console.log(
    `While ${AGENTS} agents waited, ${rows[0]?.open} database connections were open and ${rows[0]?.busy} busy.`,
  );
  const [median, p95, p99] = [0.5, 0.95, 0.99].map((share) => percentile(times, share));
  console.table({
    "from approving to the agent hearing, ms": { median, p95, p99, worst: percentile(times, 1) },
  });
}
