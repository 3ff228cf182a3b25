// An agent's webhooks are read off the Record, so none can be missed and a commit pays nothing for them.
import type { EntryName } from "@/lib/contract/entries/catalogue";
import { draftPath } from "../drafts/view-draft";
import { viewMessage } from "../inbound/list-messages";
import type { Installation } from "../installation";
import { readEntries } from "../ledger/open-entry";
import type { Row } from "../record/rows";

/** The entries that an agent is told of, and what the delivery log calls each. */
export const HOOK_EVENTS: Record<string, string> = {
  "draft.approved": "Approved",
  "draft.undone": "Approval taken back",
  "draft.revised": "Revised by a person",
  "draft.rejected": "Rejected",
  "draft.returned": "Evidence requested",
  "draft.outdated": "Its record changed",
  "draft.cancelled": "Cancelled",
  "draft.held": "Held again",
  "draft.refused": "Refused",
  "draft.expired": "Expired",
  "draft.done": "Done",
  "draft.failed": "Failed",
  "draft.unknown": "Outcome unknown",
  "mail.bounced": "Bounced",
  "message.received": "Message received",
} satisfies Partial<Record<EntryName, string>>;

const ENTRIES_AT_ONCE = 5000;

/**
 * Queues a delivery for each new event that the agent did not cause itself. Entries are gapless and commit in
 * order, so one cursor is exact. Resolves to whether any agent has a webhook.
 */
export async function queueEvents({ pool }: Installation): Promise<boolean> {
  const { rowCount } = await pool.query(
    `WITH span AS (
       SELECT first, least(first + $2, (SELECT size FROM "Head")) AS next
       FROM (SELECT greatest(min("fromEntry"), (SELECT next FROM "HookCursor")) AS first FROM "AgentHook" HAVING count(*) > 0) hooks
     ), queued AS (
       INSERT INTO "HookDelivery" (id, "agentId", "draftId", type, "createdAt", tries, delivered, "nextAt")
       SELECT e.id, h.id, e."draftId", e.type, e.at, '[]', false, e.at
       FROM "Entry" e LEFT JOIN "Draft" d ON d.id = e."draftId"
       JOIN "AgentHook" h ON h.id = coalesce(d."agentId", leaf_fact(e.leaf, 'agent'))
       WHERE e.id >= (SELECT first FROM span) AND e.id < (SELECT next FROM span)
         AND e.id >= h."fromEntry" AND e.type = ANY ($1) AND e."actorId" <> h.id AND NOT h."switchedOff"
       ON CONFLICT DO NOTHING
     ), moved AS (
       INSERT INTO "HookCursor" SELECT 1, next FROM span WHERE next > first
       ON CONFLICT (id) DO UPDATE SET next = greatest("HookCursor".next, excluded.next)
     )
     SELECT FROM span`,
    [Object.keys(HOOK_EVENTS), ENTRIES_AT_ONCE],
  );
  return rowCount === 1;
}

type Told = {
  revision?: number;
  payloadHash?: string;
  clears?: boolean;
  confirmedBy?: string;
  hard?: boolean;
  message?: string;
};
type Said = { words?: string; reason?: string; receipt?: object; address?: string };

/** Made at each try from the entry, and the message that it names, so that no personal data is copied. */
export async function eventBody(app: Installation, { id, draftId }: Row<"HookDelivery">): Promise<string> {
  const [entry] = await readEntries(app.db, { id });
  const { type, time, facts } = entry!.leaf;
  const { revision, payloadHash, clears, confirmedBy, hard, message: messageId = "" } = facts as Told;
  if (!draftId) {
    const read = app.read();
    const row = await read.one("InboundMessage", { id: messageId });
    const message = row ? await viewMessage(app, read, row) : null;
    return JSON.stringify({ type, timestamp: time, data: { entry: id, message } });
  }
  const { words, reason, receipt, address } = entry!.data as Said;
  const url = app.settings.appUrl + draftPath(draftId);
  const data = {
    entry: id,
    draft: draftId,
    url,
    revision,
    payloadHash,
    clears,
    confirmedBy,
    words,
    reason,
    receipt,
    address,
    hard,
  };
  return JSON.stringify({ type, timestamp: time, data });
}
