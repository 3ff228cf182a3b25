// From clearance, after any undo time, to the request's arrival at a connector; alone, and beside one that hangs.
import { setTimeout as sleep } from "node:timers/promises";
import { must } from "@/lib/contract/outcome";
import { saveWebhook } from "@/lib/domain/connectors/save-webhook";
import { authenticateAgent } from "@/lib/domain/directory/authenticate-agent";
import type { Actor } from "@/lib/domain/directory/caller";
import { submitDraft } from "@/lib/domain/drafts/submit-draft";
import { perform } from "@/lib/domain/record/perform";
import { approveDraft } from "@/lib/domain/signature/approve-draft";
import { startWorker } from "@/lib/surfaces/worker/start-worker";
import { tool } from "@/test/company";
import { startWebhookReceiver } from "@/test/webhook-receiver";
import { openBenchInstallation } from "./harness/bench-installation";
import { percentile } from "./harness/measure";

const DRAFTS = 200;
const WARM_UP = 20;
const GAP_MS = 20;
const STUCK = 500;

const ACTIONS = [
  { name: "quick", effect: "external" as const, connector: "Quick" },
  { name: "slow", effect: "internal" as const, connector: "Slow" },
];

export async function run(): Promise<void> {
  console.table({
    "no undo time": await measureDelay(0, 0),
    "after 1 s of undo time": await measureDelay(1, 0),
    [`beside ${STUCK} drafts for a connector that hangs`]: await measureDelay(0, STUCK),
  });
}

async function measureDelay(undoSeconds: number, stuck: number): Promise<object> {
  const bench = await openBenchInstallation({ actions: ACTIONS, register: { undoSeconds } });
  const { app } = bench;
  const arrivals: number[] = [];
  const quick = await startWebhookReceiver({ receipt: () => ({ reference: arrivals.push(Date.now()) }) });
  const slow = await startWebhookReceiver({ fault: { does: "hang" } });
  const { id } = await app.db.person.findFirstOrThrow({ where: { kind: "owner" } });
  const owner: Actor = { type: "person", id, signedInAt: new Date() };
  const agent = (await authenticateAgent(app, bench.keys.desk!))!;
  for (const [name, { url, secret }] of Object.entries({ Quick: quick, Slow: slow }))
    must(await perform(app, saveWebhook, owner, { name, url, secret, allowPrivate: true }));
  const worker = startWorker(app);

  await Promise.all(
    Array.from({ length: stuck }, (_, n) =>
      perform(app, submitDraft, agent, { payload: tool("slow", { n }) }),
    ),
  );
  // The time at which a draft may leave is read from the clock before its approval's commit, so that counts too.
  const mayLeave = new Map<string, number>();
  for (let n = 0; n < WARM_UP + DRAFTS; n++) {
    const { draft } = must(await perform(app, submitDraft, agent, { payload: tool("quick", { n }) }));
    const shown = { draftId: draft.id, revision: 1, payloadHash: draft.payloadHash };
    const { leaveAt } = must(await perform(app, approveDraft, owner, shown)).draft;
    if (n >= WARM_UP) mayLeave.set(`${draft.id}.1`, leaveAt!.getTime());
    await sleep(GAP_MS);
  }
  while (arrivals.length < WARM_UP + DRAFTS) await sleep(GAP_MS);

  const delays = quick.acts.flatMap((act, i) =>
    mayLeave.has(act.id) ? arrivals[i]! - mayLeave.get(act.id)! : [],
  );
  await Promise.all([worker.stop(), slow.close(), quick.close()]);
  await bench.close();
  return { drafts: delays.length, "median ms": percentile(delays, 0.5), "p95 ms": percentile(delays, 0.95) };
}
