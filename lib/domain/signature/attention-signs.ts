// How closely an approver may have looked. The browser reports most of it, so these are signs and never proof.
import { z } from "zod";
import { after, MINUTE } from "@/lib/contract/duration";
import { type Effect, insert, update } from "../record/effects";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";

/** A longer gap between two approvals starts a new run. */
const RUN_GAP = 2 * MINUTE;

export const reportedAttention = z.strictObject({
  /** How long the draft was in a visible window. */
  openSeconds: z.int().nonnegative(),
  /** Null when the draft has no evidence. */
  evidenceOpened: z.boolean().nullable(),
});
type Reported = z.infer<typeof reportedAttention>;

export type AttentionSigns = Reported & { placeInRun: number };

function runId(personId: string): string {
  return `approvals:${personId}`;
}

export function readRun(read: Read, personId: string): Promise<Row<"Meter"> | undefined> {
  return read.one("Meter", { id: runId(personId) });
}

/** Adds one approval to the person's run. The server counts this sign itself. */
export function noteAttention(
  reported: Reported,
  run: Row<"Meter"> | undefined,
  personId: string,
  now: Date,
): { signs: AttentionSigns; effect: Effect } {
  const count = run && now < after(run.since, RUN_GAP) ? run.count + 1 : 1;
  const row = { since: now, count };
  return {
    signs: { ...reported, placeInRun: count },
    effect: run ? update("Meter", run, row) : insert("Meter", { id: runId(personId), ...row }),
  };
}
