import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { isOpen } from "@/lib/contract/draft";
import { fellShort } from "@/lib/domain/dispatch/parked";
import { readLinks } from "@/lib/domain/dispatch/read-links";
import { readSendings } from "@/lib/domain/dispatch/read-sendings";
import type { Sheet } from "@/lib/domain/inbox/read-sheet";
import { requireAnyViewer } from "@/lib/surfaces/web/viewer";
import { AttemptList } from "./attempt-list";
import { AttentionActions } from "./attention-actions";
import { BankChangeNotice, RepeatNotice } from "./linked-drafts";
import { ReceiptSlip, ReportSlip } from "./receipt-slip";

/** On a draft's page: what it repeats or follows, and how carrying it out went. */
export async function DispatchNotes({ sheet }: { sheet: Sheet }): Promise<ReactNode> {
  const { draft, door, state, prospect } = sheet;
  const { read, viewer } = await requireAnyViewer();
  const [{ attempts, parked, releasedBefore }, { repeats, bankChange }] = await Promise.all([
    readSendings(read, draft),
    readLinks(read, viewer, draft, prospect?.answer.holds),
  ]);
  return (
    <>
      {viewer.role !== "auditor" && fellShort(draft) && <AttentionActions draft={draft} parked={parked} />}
      {releasedBefore && state !== "done" && (
        <Notice tone="warning" title={`Revision ${releasedBefore} was released before this one`}>
          Unless its history, below, says that it certainly failed, approving this one could do the same thing
          twice.
        </Notice>
      )}
      {repeats.map((earlier) => (
        <RepeatNotice key={earlier.id} earlier={earlier} />
      ))}
      {bankChange && <BankChangeNotice change={bankChange} />}
      {isOpen(state) && !door.act.connector && door.bankChanges.proposers.includes(draft.agentId) && (
        <Notice tone="danger" title="Its agent cannot make this payment">
          It proposed a change to these bank details. A connector, or another agent, must pay.
        </Notice>
      )}
      {draft.receipt && <ReceiptSlip receipt={draft.receipt} outbox={draft.confirmedBy === "outbox"} />}
      {draft.report && <ReportSlip report={draft.report} />}
      <AttemptList attempts={attempts} nextAt={state === "sending" ? draft.leaveAt : null} />
    </>
  );
}
