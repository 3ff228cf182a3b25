import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { EraseDraftButton } from "@/components/erasure/erase-buttons";
import { ProgressBadge } from "@/components/inbox/progress-badge";
import { DraftTrace } from "@/components/record/draft-trace";
import { PrintButton } from "@/components/register/print-button";
import { ButtonLink } from "@/components/ui/button";
import { Page } from "@/components/ui/page";
import { Time } from "@/components/ui/time";
import { draftPath } from "@/lib/domain/drafts/view-draft";
import { isOpaqueId } from "@/lib/domain/ledger/read-names";
import { readTraces } from "@/lib/domain/ledger/read-trace";
import { requireAnyViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Trace of a draft" };

export default async function DraftTracePage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { app, viewer, company } = await requireAnyViewer();
  const { id } = await params;
  const [trace = notFound()] = isOpaqueId(id) ? await readTraces(app, viewer, [id]) : [];
  const { draft, agentName } = trace;
  return (
    <Page
      title={<bdi>{draft.title || "Untitled"}</bdi>}
      status={<ProgressBadge of={draft} />}
      description={
        <>
          {company.name} · submitted by the agent {agentName} on <Time value={draft.createdAt} />
        </>
      }
      back={{ href: "/record", label: "Record" }}
      actions={
        <>
          <ButtonLink href={draftPath(id)}>Open the draft</ButtonLink>
          <PrintButton />
          {viewer.role === "owner" && trace.content && <EraseDraftButton draftId={id} />}
        </>
      }
      width="narrow"
    >
      <DraftTrace trace={trace} seenBy={viewer.role} />
    </Page>
  );
}
