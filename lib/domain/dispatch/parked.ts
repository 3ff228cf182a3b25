import type { Draft } from "../drafts/move-draft";
import { type Effect, insert, remove } from "../record/effects";

/** The recipients that a mail server turned down while it took the message for others. */
export function refusedRecipients({ state, receipt }: Pick<Draft, "state" | "receipt">): string[] {
  const recipients = state === "done" ? (receipt?.recipients ?? []) : [];
  return recipients.filter(({ accepted }) => !accepted).map(({ address }) => address);
}

/** Not all of it is known to have happened, so a person may have it sent again. */
export function fellShort(draft: Pick<Draft, "state" | "receipt">): boolean {
  return draft.state === "unknown" || draft.state === "failed" || refusedRecipients(draft).length > 0;
}

/** Keeps the queue for attention true when a released draft is settled. An `unknown` draft is always in it. */
export function queueForAttention(before: Draft, after: Draft): Effect[] {
  const needed = fellShort(after) && after.confirmedBy !== "person";
  if (needed === (before.state === "unknown")) return [];
  const row = { id: after.id, scopes: after.scopes, at: after.movedAt };
  return [needed ? insert("Parked", row) : remove("Parked", row)];
}
