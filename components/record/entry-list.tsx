import type { ReactNode } from "react";
import { cn } from "@/components/ui/class-names";
import { Notice } from "@/components/ui/notice";
import { Pager } from "@/components/ui/pager";
import type { Outcome } from "@/lib/contract/outcome";
import type { EntryPage } from "@/lib/domain/ledger/list-entries";
import { EntryLink } from "./entry-link";
import { Notes, Particulars, Sentence } from "./entry-story";
import { dotOf } from "./entry-tone";

export function StillIndexing({ entries }: { entries: number }): ReactNode {
  if (entries === 0) return null;
  return (
    <Notice tone="warning" title="Still catching up">
      This leaves out the newest {entries === 1 ? "entry" : `${entries.toLocaleString("en")} entries`}. Reload
      in a moment.
    </Notice>
  );
}

export function EntryList({ page, empty }: { page: Outcome<EntryPage>; empty: ReactNode }): ReactNode {
  if (!page.ok)
    return (
      <Notice tone="danger" role="alert">
        {page.message}
      </Notice>
    );
  const { entries, next, unsearched } = page.value;
  return (
    <>
      <StillIndexing entries={unsearched} />
      {entries.length === 0 ? (
        <div className="rounded-xl border">{empty}</div>
      ) : (
        <ol aria-label="Entries" className="divide-y rounded-xl border">
          {entries.map((entry) => (
            <li
              key={entry.index}
              className="relative grid grid-cols-1 gap-x-6 gap-y-1 py-2.5 ps-9 pe-4 md:grid-cols-[minmax(0,1fr)_auto]"
            >
              <span className={cn("absolute start-4 top-4.25 size-2 rounded-full", dotOf(entry.type))} />
              <div className="grid grid-cols-1 gap-1 wrap-anywhere">
                <p>
                  <Sentence entry={entry} />
                </p>
                <Particulars entry={entry} brief />
                <Notes notes={entry.notes} />
              </div>
              <EntryLink index={entry.index} at={entry.at} />
            </li>
          ))}
        </ol>
      )}
      <Pager next={next} nextLabel="Older" firstLabel="Newest" />
    </>
  );
}
