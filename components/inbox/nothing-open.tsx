"use client";

import { Check, Inbox, OctagonPause } from "lucide-react";
import { type ReactNode, use } from "react";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Kbd } from "@/components/ui/kbd";
import { countOf } from "@/lib/contract/wording";
import { InboxContext } from "./inbox-context";

/** The pane beside the list until a draft is opened. `stuck` counts cleared drafts that are overdue. */
export function NothingOpen({ stuck }: { stuck: number }): ReactNode {
  const { waiting, nextHref } = use(InboxContext);
  if (waiting > 0) {
    return (
      <EmptyState
        icon={<Inbox />}
        title={`${countOf(waiting, "draft is", "drafts are")} waiting`}
        action={
          nextHref && (
            <ButtonLink
              href={nextHref}
              prefetch
              variant="primary"
              aria-keyshortcuts="j"
              data-command="Open the first draft"
            >
              Open the first <Kbd>J</Kbd>
            </ButtonLink>
          )
        }
      >
        Soonest deadline first. A draft that nobody decides in time expires, and nothing leaves.
      </EmptyState>
    );
  }
  const recent = <ButtonLink href="/inbox?view=recent">See recent drafts</ButtonLink>;
  if (stuck > 0) {
    return (
      <EmptyState icon={<OctagonPause />} tone="danger" title="Drafts are not leaving" action={recent}>
        Nothing waits for a decision, but {stuck === 1 ? "a cleared draft is" : `${stuck} cleared drafts are`}{" "}
        overdue. Sending may have stopped: ask whoever runs Countersign to look at its log and restart it.
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={<Check />} tone="success" title="All clear" action={recent}>
      Nothing waits for a decision. A new draft will appear here by itself.
    </EmptyState>
  );
}
