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

const attentionSigns = reportedAttention.extend({ placeInRun: z.int() });
export type AttentionSigns = z.infer<typeof attentionSigns>;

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

/** The signs that an entry's detail holds, as a reader of the Record should take them. */
export function describeSigns(detail: unknown): string | undefined {
  const signs = detail ? attentionSigns.safeParse(detail).data : undefined;
  if (!signs) return undefined;
  const { openSeconds, evidenceOpened, placeInRun } = signs;
  const parts = [
    `open for ${openSeconds < 120 ? `${openSeconds} s` : `${Math.floor(openSeconds / 60)} min`}`,
    evidenceOpened !== null && (evidenceOpened ? "evidence on screen" : "evidence never on screen"),
    placeInRun > 1 ? `number ${placeInRun} in a run of approvals` : "no approval just before it",
  ];
  return `Signs of attention, not proof: ${parts.filter(Boolean).join(", ")}.`;
}
