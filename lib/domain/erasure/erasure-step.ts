// What the commits of one erasure have in common.
import { z } from "zod";
import { after, MINUTE } from "@/lib/contract/duration";
import { type Effect, job, remove } from "../record/effects";
import type { Row } from "../record/rows";

/** `since` is the Record's size when the erasure began. */
export const erasureStep = z.strictObject({ since: z.int().nonnegative() });

export type DetailKey = Pick<Row<"Detail">, "entryId" | "position">;

/** Also queues the clearing of what lies outside the writer, in case this process stops before it gets there. */
export function dropDetails(
  details: readonly DetailKey[],
  since: number,
  now: Date,
): { entries: number[]; effects: Effect[] } {
  return {
    entries: [...new Set(details.map(({ entryId }) => entryId))].sort((a, b) => a - b),
    effects: [
      ...details.map((key) => remove("Detail", { ...key, subject: "", bytes: new Uint8Array() })),
      job("clear_copies", { since }, { key: `erasure ${since}`, runAt: after(now, 5 * MINUTE) }),
    ],
  };
}
