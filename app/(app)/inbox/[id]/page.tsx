import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { CodeBlock, Hash } from "@/components/ui/code";
import { Page } from "@/components/ui/page";
import { maySee } from "@/lib/domain/drafts/access";
import { stateAt } from "@/lib/domain/drafts/move-draft";
import { openRevision } from "@/lib/domain/drafts/revision";
import { holdsDigest } from "@/lib/domain/signature/as-shown";
import { readApprovalFile, weighApproval } from "@/lib/domain/signature/weigh-approval";
import { approve, reject } from "@/lib/surfaces/web/actions/decisions";
import { requireAnyViewer } from "@/lib/surfaces/web/viewer";

export default async function DraftPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { read, viewer } = await requireAnyViewer();
  const file = await readApprovalFile(read, (await params).id);
  if (!file || !maySee(viewer, file.draft)) notFound();
  const { draft } = file;
  const decides = viewer.role !== "auditor" && stateAt(draft, read.now) === "waiting";
  const prospect = decides ? weighApproval(file, viewer, read.now) : undefined;
  const shown = { draftId: draft.id, revision: draft.revision, payloadHash: draft.payloadHash };
  return (
    <Page title={draft.title} description={draft.stateReason} width="narrow">
      <CodeBlock code={JSON.stringify(openRevision(file.revision).payload, null, 2)} />
      <Hash value={draft.payloadHash} />
      {prospect && (
        <div className="flex gap-2">
          <ActionButton action={reject} input={shown}>
            Reject
          </ActionButton>
          {!prospect.forbidden && (
            <ActionButton
              variant="primary"
              action={approve}
              input={{ ...shown, holds: holdsDigest({ ...draft, holds: prospect.answer.holds }) }}
            >
              Approve
            </ActionButton>
          )}
        </div>
      )}
    </Page>
  );
}
