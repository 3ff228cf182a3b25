import { z } from "zod";
import { after, MINUTE } from "@/lib/contract/duration";
import { id } from "@/lib/contract/text";
import { isPaused } from "../door/rules/paused";
import { dispatchJob } from "../drafts/jobs";
import { type Current, moveDraft, revisionFacts } from "../drafts/move-draft";
import { type DraftFile, readFile } from "../drafts/review";
import { accept, type Decision } from "../record/decision";
import { entry, insert } from "../record/effects";
import type { Row } from "../record/rows";
import { defineVerb } from "../record/verb";
import { release } from "./release";
import { settle } from "./settle";

const LEASE = 5 * MINUTE;

export type Started = Current & { attempt: Row<"Attempt"> };

/** Commits an attempt before anything is sent. Answers null when there is nothing to send now. */
export const startAttempt = defineVerb({
  name: "start sending a draft",
  input: z.strictObject({ draftId: id }),
  who: ["system"],

  async facts(read, { draftId }) {
    const file = await readFile(read, draftId);
    const retrying = file?.draft.state === "sending";
    return { file, made: retrying ? await read.count("Attempt", { releaseId: file.revision.id }) : 0 };
  },

  decide({ file, made }, _input, now): Decision<Started | null> {
    const leaveAt = file?.draft.leaveAt;
    if (!file?.door.act.connector || !leaveAt || now >= file.draft.expiresAt) return accept(null);
    if (leaveAt > now) return accept(null, [dispatchJob(file.draft.id, leaveAt)]);

    const number = made + 1;
    const releaseId = file.revision.id;
    const attempt = {
      id: `${releaseId}.${number}`,
      releaseId,
      number,
      startedAt: now,
      finishedAt: null,
      outcome: null,
      reason: null,
    };
    const { outcome, effects } =
      made === 0 ? release(file, after(now, LEASE), now) : retry(file, number, now);
    if (!outcome.ok || !outcome.value) return accept(null, effects);
    return accept({ ...outcome.value, attempt }, [...effects, insert("Attempt", attempt)]);
  },
});

/** A further attempt under the same clearance, after one that certainly did nothing. */
function retry(file: DraftFile, attempt: number, now: Date): Decision<Current | null> {
  const { draft, door } = file;
  if (door.recipients.some(({ suppressed }) => suppressed)) {
    const reason = "A recipient was suppressed before it could be sent.";
    return accept(null, settle(file, { state: "failed", reason }, now).effects);
  }
  if (isPaused(door)) return accept(null, moveDraft(file, { leaveAt: after(now, MINUTE) }, now, []).effects);
  const { current, effects } = moveDraft(file, { leaveAt: null, expiresAt: after(now, LEASE) }, now, [
    entry("draft.attempted", { draft: draft.id, facts: { ...revisionFacts(draft), attempt } }),
  ]);
  return accept(current, effects);
}
