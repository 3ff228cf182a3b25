import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { z } from "zod";
import { RunCalls } from "@/components/budgets/run-calls";
import { ProgressBadge } from "@/components/inbox/progress-badge";
import { DraftTrace } from "@/components/record/draft-trace";
import { PrintButton } from "@/components/register/print-button";
import { RunSteps } from "@/components/record/run-steps";
import { Badge } from "@/components/ui/badge";
import { Section } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { Time } from "@/components/ui/time";
import { id, prose } from "@/lib/contract/text";
import { readTraces } from "@/lib/domain/ledger/read-trace";
import { readRunTrace } from "@/lib/domain/runs/read-run-trace";
import { requireViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Trace of a run" };

const address = z.object({
  agent: id,
  id: prose(200),
  cursor: z.coerce.number().int().min(0).max(1_000_000).default(0),
});

type Props = { params: Promise<{ agent: string }>; searchParams: Promise<object> };

export default async function RunTracePage({ params, searchParams }: Props): Promise<ReactNode> {
  const { app, viewer } = await requireViewer("owner", "auditor");
  const given = address.safeParse({ ...(await searchParams), ...(await params) }).data ?? notFound();
  const { title, agentName, run, steps, draftIds, spending, next } =
    (await readRunTrace(app, { agentId: given.agent, runId: given.id, page: given.cursor })) ?? notFound();
  const traces = await readTraces(app, viewer, draftIds);
  return (
    <Page
      title={<bdi>{title}</bdi>}
      status={run?.closedAt && <Badge>Closed by a decision</Badge>}
      description={
        <>
          A run of the agent {agentName}
          {run && (
            <>
              , opened on <Time value={run.openedAt} />
            </>
          )}
        </>
      }
      back={{ href: "/record", label: "Record" }}
      actions={<PrintButton />}
      width="narrow"
    >
      <Section
        title="The agent's own account"
        description="The Record shows when the agent said this, and not that it is true."
      >
        <RunSteps steps={steps} />
      </Section>
      {spending && <RunCalls spending={spending} />}
      {traces.map((trace) => (
        <article key={trace.draft.id} className="grid grid-cols-1 gap-6 border-t pt-6 print:gap-4">
          <h2 className="text-xl font-semibold tracking-tight">
            <bdi>{trace.draft.title || "Untitled"}</bdi> <ProgressBadge of={trace.draft} />
          </h2>
          <DraftTrace trace={trace} seenBy={viewer.role} level={3} />
        </article>
      ))}
      <Pager next={next?.toString()} nextLabel="More of this run" />
    </Page>
  );
}
