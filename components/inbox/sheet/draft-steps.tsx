"use client";

import { ChevronDown, ChevronUp } from "lucide-react";
import { type ReactNode, use } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { BackLink } from "@/components/ui/page";
import { InboxContext } from "../inbox-context";

/** The way back to the list, and to the drafts on either side, which are fetched ahead. */
export function DraftSteps({ children }: { children: ReactNode }): ReactNode {
  const { listHref, previousHref, nextHref } = use(InboxContext);
  const steps = [
    { name: "Previous draft", key: "k", href: previousHref, icon: <ChevronUp /> },
    { name: "Next draft", key: "j", href: nextHref, icon: <ChevronDown /> },
  ];
  return (
    <div className="sticky top-0 z-10 bg-surface print:static flex min-h-13 items-center gap-3 border-b px-(--gutter) py-1.5">
      <BackLink href={listHref} label="Inbox" className="shrink-0 lg:hidden" />
      <div className="flex min-w-0 flex-1 flex-wrap items-center gap-1">{children}</div>
      <div className="-me-1.5 flex">
        {steps.map(({ name, key, href, icon }) =>
          href ? (
            <ButtonLink
              key={key}
              href={href}
              prefetch
              variant="ghost"
              size="icon"
              icon={icon}
              title={name}
              aria-keyshortcuts={key}
              data-command={name}
            >
              {name}
            </ButtonLink>
          ) : (
            <Button key={key} disabled variant="ghost" size="icon" icon={icon}>
              {name}
            </Button>
          ),
        )}
      </div>
    </div>
  );
}
