import { setTimeout as sleep } from "node:timers/promises";
import { after, SECOND } from "@/lib/contract/duration";
import { must, type Outcome } from "@/lib/contract/outcome";
import { log } from "@/lib/platform/log";
import type { Delivery } from "../connectors/carrier";
import { type Network, realNetwork } from "../connectors/network";
import { SYSTEM } from "../directory/caller";
import type { Installation } from "../installation";
import type { Wake } from "../record/effects";
import { perform } from "../record/perform";
import { finishAttempt } from "./finish-attempt";
import { finishLookUp } from "./finish-look-up";
import { LEASE_MARGIN, type Started, startAttempt } from "./start-attempt";

const MOST_TRIES_TO_RECORD = 30;
const MOST_DUE_PER_CONNECTOR = 1000;

/** Takes a draft's next step, if one is due. Safe to call at any time, from any number of processes. */
export async function dispatchDraft(
  app: Installation,
  draftId: string,
  network = realNetwork,
): Promise<void> {
  const started = must(await perform(app, startAttempt, SYSTEM, { draftId }));
  if (!started) return;
  const { attemptId, consignment, startedAt: askedAt } = started;
  if (started.step === "look_up") {
    const lookUp = await network.lookUp(app, consignment);
    return record(() => perform(app, finishLookUp, SYSTEM, { draftId, attemptId, askedAt, lookUp }));
  }
  const delivery = await deliver(app, started, network);
  return record(() => perform(app, finishAttempt, SYSTEM, { draftId, attemptId, delivery }));
}

async function deliver(app: Installation, started: Started, network: Network): Promise<Delivery> {
  // A process that stalled must not still be sending when its lease ends and another takes over.
  if (app.clock.now() >= after(started.startedAt, LEASE_MARGIN))
    return { outcome: "unsent", reason: "Countersign was held up just before sending." };
  try {
    return await network.deliver(app, started.consignment);
  } catch (err) {
    log.error({ err }, "A connector failed");
    return { outcome: "unknown", reason: "Countersign failed while sending it. Its log says why." };
  }
}

/** The act has happened or not by now, and this is the only place that knows which. */
async function record(commit: () => Promise<Outcome<unknown>>): Promise<void> {
  for (let tries = 1; ; tries++) {
    const recorded = await commit();
    if (recorded.ok || tries === MOST_TRIES_TO_RECORD) return void must(recorded);
    await sleep(SECOND);
  }
}

/** The drafts are their own queue. Each connector has its own share, so that one's backlog hides no other's work. */
export async function findDue(app: Installation, by: Date): Promise<Omit<Wake, "effect">[]> {
  const { rows } = await app.pool.query<Omit<Wake, "effect">>(
    `SELECT id AS "draftId", connector, "leaveAt" AS at FROM (
       SELECT id, connector, "leaveAt", row_number() OVER (PARTITION BY connector ORDER BY "leaveAt", id) AS place
       FROM "Draft"
       WHERE connector IS NOT NULL AND state IN ('cleared', 'sending') AND "leaveAt" <= $1
     ) due WHERE place <= $2 ORDER BY at, id`,
    [by, MOST_DUE_PER_CONNECTOR],
  );
  return rows;
}

/** Takes one step for every draft that is due, for callers that move the clock themselves. */
export async function dispatchDue(app: Installation, network = realNetwork): Promise<void> {
  const due = await findDue(app, app.clock.now());
  await Promise.all(due.map(({ draftId }) => dispatchDraft(app, draftId, network)));
}
