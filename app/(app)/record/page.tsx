import { Download, ScrollText, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { EntryFilters } from "@/components/record/entry-filters";
import { EntryList } from "@/components/record/entry-list";
import { recordHref, RecordPage } from "@/components/record/record-page";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { parseFilter } from "@/lib/domain/ledger/filter";
import { listEntries } from "@/lib/domain/ledger/list-entries";
import { requireAnyViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Record" };

type Props = { searchParams: Promise<Record<string, unknown>> };

export default async function EntriesPage({ searchParams }: Props): Promise<ReactNode> {
  const { app, viewer } = await requireAnyViewer();
  const parsed = parseFilter(await searchParams);
  const page = parsed.ok ? await listEntries(app, viewer, parsed.value) : parsed;
  const { cursor: _, ...filter } = parsed.ok ? parsed.value : {};
  const empty = Object.values(filter).some(Boolean) ? (
    <EmptyState
      icon={<SearchX />}
      title="No entries match"
      action={<ButtonLink href="/record">Show all entries</ButtonLink>}
    >
      Try fewer words or a wider range of days.
    </EmptyState>
  ) : (
    <EmptyState
      icon={<ScrollText />}
      title="Nothing yet"
      action={<ButtonLink href="/inbox">Open the inbox</ButtonLink>}
    >
      Entries appear here once an agent submits a draft that needs one of your scopes.
    </EmptyState>
  );
  const csv = (
    <ButtonLink href={recordHref(filter, "/record/csv")} download icon={<Download />}>
      Download CSV
    </ButtonLink>
  );
  return (
    <RecordPage seenBy={viewer.role} actions={page.ok && csv}>
      <EntryFilters filter={filter} />
      <EntryList page={page} empty={empty} />
    </RecordPage>
  );
}
