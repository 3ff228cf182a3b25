import { CircleCheck } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { KIND_LOOKS } from "@/components/inbox/kinds";
import { ProgressBadge } from "@/components/inbox/progress-badge";
import { MarkedText } from "@/components/inbox/sheet/marked-text";
import { Badge } from "@/components/ui/badge";
import { EmptyState } from "@/components/ui/empty-state";
import { Time } from "@/components/ui/time";
import { someOf } from "@/lib/domain/door/rule";
import type { AttentionItem } from "@/lib/domain/dispatch/list-attention";
import { draftPath } from "@/lib/domain/drafts/view-draft";
import { AttentionActions } from "./attention-actions";

export function AttentionList({ items, mayAct }: { items: AttentionItem[]; mayAct: boolean }): ReactNode {
  if (items.length === 0) {
    return (
      <div className="rounded-xl border">
        <EmptyState icon={<CircleCheck />} tone="success" title="Nothing needs attention">
          A draft appears here when it fails, or when nobody can tell whether it happened.
        </EmptyState>
      </div>
    );
  }
  return (
    <ul className="divide-y rounded-xl border">
      {items.map(({ draft, agent }) => (
        <li key={draft.id} className="grid grid-cols-1 gap-2.5 p-4">
          <div>
            <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
              <h2 className="min-w-0 font-medium">
                <Link href={draftPath(draft.id)} prefetch={false} className="hover:underline">
                  <MarkedText text={draft.title} />
                </Link>
              </h2>
              {draft.state === "done" ? (
                <Badge tone="warning">Partly sent</Badge>
              ) : (
                <ProgressBadge of={draft} />
              )}
            </div>
            <p className="text-sm text-muted">
              {KIND_LOOKS[draft.kind].name} from <bdi>{agent}</bdi>
              {draft.recipients.length > 0 && <MarkedText text={` to ${someOf(draft.recipients)}`} />} ·{" "}
              <Time value={draft.movedAt} format="relative" />
            </p>
          </div>
          <p className="text-sm">
            <MarkedText text={draft.stateReason} />
          </p>
          {draft.report?.reason && (
            <p className="line-clamp-3 text-sm wrap-anywhere text-muted">
              Its reason: <MarkedText text={draft.report.reason} />
            </p>
          )}
          {mayAct && <AttentionActions draft={draft} parked />}
        </li>
      ))}
    </ul>
  );
}
