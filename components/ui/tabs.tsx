"use client";

import Link from "next/link";
import { usePathname } from "next/navigation";
import { type ReactNode, useEffect, useRef } from "react";
import { Count } from "./badge";
import { cn } from "./class-names";
import { currentLink } from "./current-link";

type Tab = {
  href: string;
  label: string;
  count?: number;
  /** Needed only where tabs differ by their query; otherwise the path decides. */
  current?: boolean;
};

export function Tabs({
  label,
  tabs,
  className,
}: {
  label: string;
  tabs: readonly Tab[];
  className?: string;
}): ReactNode {
  const byPath = currentLink(
    usePathname(),
    tabs.map((tab) => tab.href),
  );
  const current = tabs.find((tab) => tab.current)?.href ?? byPath;
  const strip = useRef<HTMLElement>(null);

  useEffect(() => {
    const tab = strip.current?.querySelector<HTMLElement>("[aria-current]");
    if (tab)
      strip.current?.scrollTo({ left: tab.offsetLeft - (strip.current.clientWidth - tab.clientWidth) / 2 });
  }, [current]);

  return (
    <nav
      ref={strip}
      aria-label={label}
      className={cn(
        "relative flex shrink-0 gap-5 overflow-x-auto shadow-[inset_0_-1px_var(--color-line)] [scrollbar-width:thin] print:hidden",
        className,
      )}
    >
      {tabs.map((tab) => (
        <Link
          key={tab.href}
          href={tab.href}
          scroll={false}
          aria-current={tab.href === current ? "page" : undefined}
          className="flex h-10 shrink-0 items-center gap-1.5 border-y-2 border-transparent text-sm font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-[current]:border-b-ink aria-[current]:text-ink max-md:h-11"
        >
          {tab.label} <Count value={tab.count} />
        </Link>
      ))}
    </nav>
  );
}
