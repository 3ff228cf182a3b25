import { HOUR, MINUTE, SECOND } from "@/lib/contract/duration";
import { pruneHookLog } from "@/lib/domain/agent-hooks/deliver-hook";
import { clearPastWarnings } from "@/lib/domain/budgets/budget-alarms";
import { settleLapsed } from "@/lib/domain/budgets/settle-spend";
import { checkRecord } from "@/lib/domain/custody/self-check";
import { shareCheckpointDaily } from "@/lib/domain/custody/share-checkpoint";
import { expireOverdue } from "@/lib/domain/drafts/sweeps";
import { sweepAttachments } from "@/lib/domain/erasure/clear-copies";
import { readMailboxes } from "@/lib/domain/inbound/mailboxes/read-mailboxes";
import { summariseFloods } from "@/lib/domain/inbound/turn-away";
import type { Installation } from "@/lib/domain/installation";
import { followRecord } from "@/lib/domain/ledger/search/follow-record";
import { sendDigest } from "@/lib/domain/notices/send-digest";
import { sendNotices } from "@/lib/domain/notices/send-notices";
import { clearOutSignIns } from "@/lib/domain/sign-in/clear-out";
import { refreshUpstreams } from "@/lib/domain/upstreams/refresh-upstream";

/** Work that the clock causes. Every process runs every chore, so each must be safe to run twice at once. */
export type Chore = { name: string; every: number; run(app: Installation): Promise<unknown> };

export const CHORES: Chore[] = [
  { name: "expiry", every: SECOND, run: expireOverdue },
  { name: "lapsed reservations", every: 5 * SECOND, run: settleLapsed },
  { name: "budget warnings", every: 10 * SECOND, run: clearPastWarnings },
  { name: "webhook log", every: HOUR, run: pruneHookLog },
  { name: "old sign-ins", every: MINUTE, run: clearOutSignIns },
  { name: "tools of MCP servers", every: 5 * MINUTE, run: refreshUpstreams },
  { name: "notices", every: MINUTE, run: sendNotices },
  { name: "daily digest", every: MINUTE, run: sendDigest },
  { name: "mailboxes", every: 2 * SECOND, run: readMailboxes },
  { name: "floods of messages", every: MINUTE, run: summariseFloods },
  { name: "search index", every: SECOND, run: followRecord },
  { name: "inbox backlog", every: 5 * SECOND, run: (app) => app.backlog.tend() },
  { name: "self-check", every: 5 * SECOND, run: checkRecord },
  { name: "daily checkpoint", every: 10 * MINUTE, run: shareCheckpointDaily },
  { name: "unused attachments", every: HOUR, run: sweepAttachments },
];
