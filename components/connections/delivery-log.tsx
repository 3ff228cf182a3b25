import { Send } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Section } from "@/components/ui/card";
import { Disclosure } from "@/components/ui/disclosure";
import { EmptyState } from "@/components/ui/empty-state";
import { Pager } from "@/components/ui/pager";
import { FilterSelect } from "@/components/ui/search-input";
import { type Column, Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import { countOf } from "@/lib/contract/wording";
import { HOOK_EVENTS } from "@/lib/domain/agent-hooks/hook-events";
import type { ListedHook, LoggedDelivery } from "@/lib/domain/agent-hooks/list-hooks";
import { draftPath } from "@/lib/domain/drafts/view-draft";

const COLUMNS: Column<LoggedDelivery>[] = [
  {
    header: "About",
    cell: ({ id, draftId, title }) => (
      <Link href={draftId ? draftPath(draftId) : `/record/${id}`} prefetch={false} className="link">
        <bdi>{title}</bdi>
      </Link>
    ),
  },
  { header: "Event", cell: ({ type }) => HOOK_EVENTS[type] },
  { header: "Agent", cell: ({ agent }) => agent },
  { header: "When", cell: ({ createdAt }) => <Time value={createdAt} /> },
  { header: "Status", phone: "aside", cell: (delivery) => <Status {...delivery} /> },
  { header: "Tries", cell: (delivery) => <Tries {...delivery} /> },
];

type LogProps = { deliveries: LoggedDelivery[]; next?: string; hooks: ListedHook[] };

export function DeliveryLog({ deliveries, next, hooks }: LogProps): ReactNode {
  return (
    <>
      <Section
        title="Delivery log"
        description="Kept for 30 days."
        actions={
          hooks.length > 1 && (
            <FilterSelect
              label="Agent"
              param="agent"
              all="All agents"
              options={hooks.map(({ agentId, agent }) => ({ value: agentId, label: agent }))}
            />
          )
        }
      >
        <Table
          label="Delivery log"
          rows={deliveries}
          rowKey={({ id }) => id}
          columns={COLUMNS}
          empty={
            <EmptyState icon={<Send />} title="Nothing to tell yet">
              The next decision on one of these agents' drafts will appear here.
            </EmptyState>
          }
        />
      </Section>
      <Pager next={next} nextLabel="Older" firstLabel="Newest" />
    </>
  );
}

function Status({ delivered, nextAt, tries }: LoggedDelivery): ReactNode {
  if (delivered) return <Badge tone="success">Delivered</Badge>;
  if (!nextAt) return <Badge tone="danger">Given up</Badge>;
  return tries.length > 0 ? (
    <Badge tone="warning">Trying again</Badge>
  ) : (
    <Badge tone="accent">On its way</Badge>
  );
}

function Tries({ tries, nextAt }: LoggedDelivery): ReactNode {
  if (tries.length === 0) return null;
  return (
    <Disclosure summary={countOf(tries.length, "try", "tries")}>
      <ol className="grid gap-1 text-xs text-muted">
        {tries.map(({ at, result }) => (
          <li key={at}>
            <Time value={at} format="exact" />: {result}
          </li>
        ))}
        {nextAt && (
          <li>
            Next: <Time value={nextAt} format="both" />
          </li>
        )}
      </ol>
    </Disclosure>
  );
}
