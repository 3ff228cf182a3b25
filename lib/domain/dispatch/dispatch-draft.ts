import { setTimeout as sleep } from "node:timers/promises";
import { after, SECOND } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { SYSTEM } from "../directory/caller";
import { openRevision } from "../drafts/revision";
import type { Installation } from "../installation";
import { perform } from "../record/perform";
import { deliverEmail } from "./deliver-email";
import { type Delivery, finishAttempt } from "./finish-attempt";
import { type Started, startAttempt } from "./start-attempt";

const MOST_TRIES_TO_RECORD = 30;
const OVERDUE = 5 * SECOND;

/** Carries out a draft if it is due. Safe to call at any time, from any number of processes. */
export async function dispatchDraft(app: Installation, draftId: string): Promise<void> {
  const started = must(await perform(app, startAttempt, SYSTEM, { draftId }));
  if (!started) return;
  const result = { draftId, attemptId: started.attempt.id, delivery: await deliver(app, started) };
  // The act has happened or not by now, and this is the only place that knows which.
  for (let tries = 1; ; tries++) {
    const recorded = await perform(app, finishAttempt, SYSTEM, result);
    if (recorded.ok || tries === MOST_TRIES_TO_RECORD) return void must(recorded);
    await sleep(SECOND);
  }
}

async function deliver(app: Installation, { draft, revision }: Started): Promise<Delivery> {
  const { payload } = openRevision(revision);
  if (payload.kind === "email") return deliverEmail(app, revision, payload);
  return { outcome: "refused", reason: `There is no connector named ${draft.connector}.` };
}

/** Drafts whose job should have run by now. A worker that was killed keeps its jobs locked for hours. */
export async function findOverdue(app: Installation, most: number, grace = OVERDUE): Promise<string[]> {
  const overdue = await app.db.draft.findMany({
    select: { id: true },
    where: {
      state: { in: ["cleared", "sending"] },
      connector: { not: null },
      leaveAt: { lte: after(app.clock.now(), -grace) },
    },
    orderBy: { leaveAt: "asc" },
    take: most,
  });
  return overdue.map(({ id }) => id);
}
