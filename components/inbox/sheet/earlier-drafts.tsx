import Link from "next/link";
import type { ReactNode } from "react";
import { Time } from "@/components/ui/time";
import { draftPath } from "@/lib/domain/drafts/view-draft";
import type { Sheet } from "@/lib/domain/inbox/read-sheet";
import { ProgressBadge } from "../progress-badge";
import { Part } from "./part";

export function EarlierDrafts({ sheet: { history, draft, names } }: { sheet: Sheet }): ReactNode {
  if (history.length === 0) return null;
  const [recipient] = draft.recipients;
  return (
    <Part title={recipient ? `Lately to ${names.get(recipient)?.name ?? recipient}` : "Lately to this payee"}>
      <ul className="divide-y overflow-clip rounded-lg border text-sm">
        {history.map((earlier) => (
          <li key={earlier.id}>
            <Link
              href={draftPath(earlier.id)}
              prefetch={false}
              className="flex items-center gap-3 px-3 py-2 -outline-offset-2 hover:bg-sunken"
            >
              <bdi className="min-w-0 flex-1 truncate">{earlier.title}</bdi>
              <ProgressBadge of={earlier} />
              <Time value={earlier.movedAt} format="relative" className="text-xs text-muted" />
            </Link>
          </li>
        ))}
      </ul>
    </Part>
  );
}
