import Link from "next/link";
import type { ReactNode } from "react";
import { cn } from "@/components/ui/class-names";
import type { Draft } from "@/lib/domain/drafts/move-draft";
import { readTimeline } from "@/lib/domain/ledger/read-timeline";
import { requireAnyViewer } from "@/lib/surfaces/web/viewer";
import { EntryLink } from "./entry-link";
import { Notes, Particulars, Sentence } from "./entry-story";
import { dotOf } from "./entry-tone";

/** A draft's history from the Record, oldest first. It checks for itself that the viewer may see the draft. */
export async function DraftTimeline({ draft }: { draft: Draft }): Promise<ReactNode> {
  const { app, viewer } = await requireAnyViewer();
  const { entries, hasEarlier } = await readTimeline(app, viewer, draft);
  return (
    <ol aria-label="History" className="min-w-0">
      {hasEarlier && (
        <li className="pb-4 text-sm">
          <Link href={`/record?draft=${draft.id}`} className="link">
            Earlier entries are in the Record
          </Link>
        </li>
      )}
      {entries.map((entry) => (
        <li key={entry.index} className="group relative break-inside-avoid ps-5 pb-4 last:pb-0 print:pb-2">
          <span className="absolute start-[3.5px] top-5 bottom-0 border-s group-last:hidden" />
          <span className={cn("absolute start-0 top-1.5 size-2 rounded-full", dotOf(entry.type))} />
          <div className="grid grid-cols-1 gap-1 wrap-anywhere">
            <div className="flex flex-wrap items-baseline justify-between gap-x-4">
              <p>
                <Sentence entry={entry} withinDraft />
              </p>
              <EntryLink index={entry.index} at={entry.at} />
            </div>
            <Particulars entry={entry} />
            <Notes notes={entry.notes} />
          </div>
        </li>
      ))}
    </ol>
  );
}
