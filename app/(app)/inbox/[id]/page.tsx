import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { DecisionBar } from "@/components/inbox/decide/decision-bar";
import { offerTo } from "@/components/inbox/decide/offer";
import { DraftSheet } from "@/components/inbox/sheet/draft-sheet";
import { readSheet } from "@/lib/domain/inbox/read-sheet";
import { requireAnyViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Draft" };

export default async function DraftPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { app, read, viewer } = await requireAnyViewer();
  const sheet = await readSheet(app, read, viewer, (await params).id);
  if (!sheet) notFound();
  return (
    <>
      <DraftSheet sheet={sheet} />
      <DecisionBar key={sheet.draft.id} offer={offerTo(viewer, sheet)} stamp={sheet.stamp} />
    </>
  );
}
