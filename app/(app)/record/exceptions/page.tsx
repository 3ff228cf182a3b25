import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { EntryList } from "@/components/record/entry-list";
import { recordHref, RecordPage } from "@/components/record/record-page";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Stat, Stats } from "@/components/ui/stat";
import { SECOND } from "@/lib/contract/duration";
import { parseFilter } from "@/lib/domain/ledger/filter";
import { listEntries } from "@/lib/domain/ledger/list-entries";
import { HURRIED } from "@/lib/domain/ledger/marks";
import { countExceptions } from "@/lib/domain/ledger/read-overview";
import { requireViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Exceptions" };

type Props = { searchParams: Promise<{ cursor?: unknown }> };

export default async function ExceptionsPage({ searchParams }: Props): Promise<ReactNode> {
  const { app, viewer } = await requireViewer("owner", "auditor");
  const filter = parseFilter({ mark: "exception:", cursor: (await searchParams).cursor });
  const [counts, page] = await Promise.all([
    countExceptions(app),
    filter.ok ? listEntries(app, viewer, filter.value) : filter,
  ]);
  const empty = (
    <EmptyState
      icon={<CircleCheck />}
      tone="success"
      title="No exceptions"
      action={<ButtonLink href="/record">Read the entries</ButtonLink>}
    >
      Nothing on the Record is of these kinds.
    </EmptyState>
  );
  return (
    <RecordPage seenBy={viewer.role}>
      <Stats>
        {counts.map(({ mark, label, count }) => (
          <Stat key={mark} label={label} value={count.toLocaleString("en")} href={recordHref({ mark })} />
        ))}
      </Stats>
      <p className="-my-2 text-sm text-muted">
        These deserve a second look, though none need be wrong. An approval is hurried if it makes{" "}
        {HURRIED.approvals} by one person within {HURRIED.within / SECOND} seconds.
      </p>
      <EntryList page={page} empty={empty} />
    </RecordPage>
  );
}
