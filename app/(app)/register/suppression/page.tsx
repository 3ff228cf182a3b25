import { Ban, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { RegisterPage } from "@/components/register/register-page";
import { StopSuppressing } from "@/components/register/stop-suppressing";
import { SuppressionEditor } from "@/components/register/suppression-editor";
import { EmptyState } from "@/components/ui/empty-state";
import { Toolbar } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { SearchInput } from "@/components/ui/search-input";
import { type Column, controlsColumn, Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import { listQuery } from "@/lib/contract/list-query";
import type { Row } from "@/lib/domain/record/rows";
import { listSuppressions } from "@/lib/domain/register/list-suppressions";
import { isUnreadable } from "@/lib/domain/register/suppression";
import { requireViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Suppression list" };

function nameOf(value: string): string {
  if (isUnreadable(value)) return "An erased address";
  return value.startsWith("@") ? `Anyone at ${value.slice(1)}` : value;
}

const COLUMNS: Column<Row<"Suppression">>[] = [
  { header: "Never write to", cell: ({ value }) => <span className="font-medium">{nameOf(value)}</span> },
  { header: "Reason", cell: ({ reason }) => reason },
  { header: "Since", cell: ({ createdAt }) => <Time value={createdAt} format="date" /> },
];

const REMOVE: Column<Row<"Suppression">> = controlsColumn("Remove", ({ value }) => (
  <StopSuppressing value={value} name={isUnreadable(value) ? "this erased address" : value} />
));

export default async function SuppressionPage({
  searchParams,
}: {
  searchParams: Promise<unknown>;
}): Promise<ReactNode> {
  const { read, viewer } = await requireViewer("owner", "auditor");
  const query = listQuery.parse(await searchParams);
  const { listed, next } = await listSuppressions(read, query);
  const isOwner = viewer.role === "owner";
  return (
    <RegisterPage
      viewer={viewer.role}
      description="No agent can write to these, whoever approves it."
      actions={isOwner && <SuppressionEditor />}
    >
      <Toolbar>
        <SearchInput label="Search the list" />
      </Toolbar>
      <Table
        label="Suppression list"
        columns={isOwner ? [...COLUMNS, REMOVE] : COLUMNS}
        rows={listed}
        rowKey={({ id }) => id}
        empty={
          query.q ? (
            <EmptyState icon={<SearchX />} title="No matches">
              Nothing on the list matches “{query.q}”.
            </EmptyState>
          ) : (
            <EmptyState icon={<Ban />} title="Nobody is suppressed">
              This list is for people who asked not to be contacted, and addresses that bounce.
            </EmptyState>
          )
        }
      />
      <Pager next={next} />
    </RegisterPage>
  );
}
