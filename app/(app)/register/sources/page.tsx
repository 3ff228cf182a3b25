import { BookOpenCheck } from "lucide-react";
import type { ReactNode } from "react";
import { RegisterPage } from "@/components/register/register-page";
import { SourceEditor } from "@/components/register/source-editor";
import { SourceTable } from "@/components/register/source-table";
import { EmptyState } from "@/components/ui/empty-state";
import { Pager } from "@/components/ui/pager";
import { listQuery } from "@/lib/contract/list-query";
import { listSources } from "@/lib/domain/evidence/read-sources";
import { requireAnyViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Sources" };

export default async function SourcesPage({
  searchParams,
}: {
  searchParams: Promise<unknown>;
}): Promise<ReactNode> {
  const { app, viewer } = await requireAnyViewer();
  const { sources, next } = await listSources(app, listQuery.parse(await searchParams).cursor);
  return (
    <RegisterPage
      viewer={viewer.role}
      description="A figure counts as supported only when the agent quotes it from one of these."
      actions={viewer.role === "owner" && <SourceEditor />}
    >
      <SourceTable
        label="Approved sources"
        sources={sources}
        unused="Withdrawn"
        empty={
          <EmptyState icon={<BookOpenCheck />} title="No sources yet">
            Until there is one, such as a rate card, no price or date in a draft can be supported.
          </EmptyState>
        }
      />
      <Pager next={next} />
    </RegisterPage>
  );
}
