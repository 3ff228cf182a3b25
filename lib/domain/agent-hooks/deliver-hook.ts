import { after, DAY, HOUR, MINUTE, SECOND } from "@/lib/contract/duration";
import { sendWebhook } from "@/lib/platform/webhook/send-webhook";
import { openEndpoint, UNREADABLE } from "../connectors/open-endpoint";
import { SYSTEM } from "../directory/caller";
import type { Installation } from "../installation";
import { perform } from "../record/perform";
import { type Row, typed } from "../record/rows";
import { eventBody } from "./hook-events";
import { switchOffHook } from "./hook-verbs";

const PAUSES = [5 * SECOND, 30 * SECOND, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 10 * HOUR];
const TIME_TO_ANSWER = 15 * SECOND;
const LEASE = 2 * TIME_TO_ANSWER;
const MOST_DUE_PER_AGENT = 200;
const KEPT_FOR = 30 * DAY;

export async function findDueHooks({
  pool,
  clock,
}: Installation): Promise<{ id: number; agentId: string }[]> {
  const { rows } = await pool.query<{ id: number; agentId: string }>(
    `SELECT id, "agentId" FROM (
       SELECT id, "agentId", row_number() OVER (PARTITION BY "agentId" ORDER BY id) AS place
       FROM "HookDelivery" WHERE "nextAt" <= $1
     ) due WHERE place <= $2 ORDER BY id`,
    [clock.now(), MOST_DUE_PER_AGENT],
  );
  return rows;
}

/** Makes one try, unless another process has just taken it. An agent may hear of an event more than once. */
export async function deliverHook(app: Installation, id: number): Promise<void> {
  const now = app.clock.now();
  const [taken] = await app.db.hookDelivery.updateManyAndReturn({
    where: { id, nextAt: { lte: now } },
    data: { nextAt: after(now, LEASE) },
  });
  if (!taken) return;
  const delivery = typed("HookDelivery", taken);
  const { result, delivered = false, final = delivered } = await send(app, delivery);
  const pause = final ? undefined : PAUSES[delivery.tries.length];
  const tries = [...delivery.tries, { at: now.toISOString(), result }];
  const nextAt = pause ? after(app.clock.now(), pause) : null;
  await app.db.hookDelivery.updateMany({ where: { id }, data: { tries, delivered, nextAt } });
}

type Tried = { result: string; delivered?: boolean; final?: boolean };

async function send(app: Installation, delivery: Row<"HookDelivery">): Promise<Tried> {
  const hook = await app.read().one("AgentHook", { id: delivery.agentId });
  if (!hook || hook.switchedOff) return { result: "Not sent: the webhook has been stopped.", final: true };
  const endpoint = openEndpoint(app, hook);
  if (!endpoint) return { result: UNREADABLE };
  const message = {
    id: `evt_${delivery.draftId ?? delivery.agentId}_${delivery.id}`,
    body: await eventBody(app, delivery),
  };
  const answer = await sendWebhook(endpoint, message, { timeoutMs: TIME_TO_ANSWER });
  if (answer.outcome !== "answered") return { result: answer.reason };
  const result = `${hook.host} answered ${answer.status}.`;
  if (answer.status !== 410) return { result, delivered: answer.status >= 200 && answer.status < 300 };
  await perform(app, switchOffHook, SYSTEM, { agentId: hook.id, address: hook.address });
  return { result, final: true };
}

export async function pruneHookLog({ db, clock }: Installation): Promise<void> {
  await db.hookDelivery.deleteMany({
    where: { createdAt: { lt: after(clock.now(), -KEPT_FOR) }, nextAt: null },
  });
}
