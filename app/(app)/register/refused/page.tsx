import { DoorOpen } from "lucide-react";
import type { ReactNode } from "react";
import { RegisterPage } from "@/components/register/register-page";
import { Badge } from "@/components/ui/badge";
import { EmptyState } from "@/components/ui/empty-state";
import { Pager } from "@/components/ui/pager";
import { type Column, Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import { listQuery } from "@/lib/contract/list-query";
import { ruleInWords } from "@/lib/contract/rule-words";
import { someOf } from "@/lib/domain/door/rule";
import { draftPath } from "@/lib/domain/drafts/view-draft";
import { listRefused, type Refused, REFUSED_DAYS } from "@/lib/domain/register/list-refused";
import { requireAnyViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Last refused" };

const COLUMNS: Column<Refused>[] = [
  {
    header: "Draft",
    className: "md:w-1/3",
    cell: ({ title, agent, recipients }) => (
      <>
        {title}
        <span className="block text-sm font-normal text-muted">
          From {agent}
          {recipients.length > 0 && ` to ${someOf(recipients)}`}
        </span>
      </>
    ),
  },
  {
    header: "Rule and reason",
    cell: ({ refusals }) => (
      <ul className="grid gap-1">
        {refusals.map(({ rule, reason }) => (
          <li key={rule}>
            <Badge tone="danger">{ruleInWords(rule)}</Badge> {reason}
          </li>
        ))}
      </ul>
    ),
  },
  { header: "When", cell: ({ at }) => <Time value={at} format="relative" />, className: "whitespace-nowrap" },
];

export default async function RefusedPage({
  searchParams,
}: {
  searchParams: Promise<unknown>;
}): Promise<ReactNode> {
  const { app, viewer } = await requireAnyViewer();
  const { refused, next } = await listRefused(app, viewer, listQuery.parse(await searchParams).cursor);
  const whose = viewer.role === "director" ? " in your scopes" : "";
  return (
    <RegisterPage
      viewer={viewer.role}
      description={`What the Door turned back${whose} in the last ${REFUSED_DAYS} days, and why.`}
    >
      <Table
        label="Refused drafts"
        columns={COLUMNS}
        rows={refused}
        rowKey={({ id }) => id}
        rowHref={({ id }) => draftPath(id)}
        empty={
          <EmptyState icon={<DoorOpen />} title="Nothing has been refused">
            When a rule turns a draft back, it shows here with the reason that the agent was given.
          </EmptyState>
        }
      />
      <Pager next={next} nextLabel="Older" firstLabel="Newest" />
    </RegisterPage>
  );
}
