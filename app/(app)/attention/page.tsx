import type { ReactNode } from "react";
import { AttentionList } from "@/components/dispatch/attention-list";
import { Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { listAttention } from "@/lib/domain/dispatch/list-attention";
import { requireAnyViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Needs attention" };

type Props = { searchParams: Promise<{ cursor?: string }> };

export default async function AttentionPage({ searchParams }: Props): Promise<ReactNode> {
  const { app, read, viewer } = await requireAnyViewer();
  const { items, next } = await listAttention(app, read, viewer, (await searchParams).cursor);
  return (
    <Page
      title="Needs attention"
      description="These were released, and either failed or may not have happened. Countersign will not send them again by itself."
      width="narrow"
    >
      <AttentionList items={items} mayAct={viewer.role !== "auditor"} />
      <Pager next={next} nextLabel="Older" firstLabel="Newest" />
    </Page>
  );
}
