"use client";

import { Ellipsis } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { cn } from "@/components/ui/class-names";
import { currentLink } from "@/components/ui/current-link";
import { Menu } from "@/components/ui/menu";
import { LiveCount } from "./live-count";

/** With `countUrl`, the count keeps itself up to date. */
export type NavItem = { href: string; label: string; icon: ReactNode; count?: number; countUrl?: string };

const barPlaces = 4;

const inBar =
  "max-lg:h-14 max-lg:min-w-0 max-lg:flex-1 max-lg:flex-col max-lg:justify-center max-lg:gap-1 max-lg:rounded-none max-lg:border-0 max-lg:px-0 max-lg:text-[0.6875rem]/3.5 max-lg:-outline-offset-2 max-lg:[&>svg]:size-5";

const inSidebar = "lg:h-8 lg:gap-2.5 lg:rounded-md lg:px-2.25 lg:text-sm lg:hover:bg-wash";

const currentLook =
  "text-ink [&>svg]:text-seal lg:bg-raised lg:shadow-xs lg:ring lg:ring-line lg:hover:bg-raised";

export function MainNav({ items }: { items: readonly NavItem[] }): ReactNode {
  const current = currentLink(
    usePathname(),
    items.map((item) => item.href),
  );
  const more = items.length > barPlaces ? items.slice(barPlaces - 1) : [];
  return (
    <nav
      aria-label="Main"
      className="flex bg-paper max-lg:fixed max-lg:inset-x-0 max-lg:bottom-0 max-lg:border-t max-lg:pb-(--safe-bottom) max-lg:group-with-action-bar/shell:hidden lg:flex-col lg:gap-0.5"
    >
      {items.map((item) => (
        <Link
          key={item.href}
          href={item.href}
          aria-current={item.href === current ? "page" : undefined}
          className={cn(
            "relative flex items-center font-medium whitespace-nowrap text-muted hover:text-ink",
            inBar,
            inSidebar,
            item.href === current && currentLook,
            more.includes(item) && "max-lg:hidden",
          )}
        >
          {item.icon}
          {item.label}{" "}
          <LiveCount
            url={item.countUrl}
            value={item.count}
            className="max-lg:absolute max-lg:start-1/2 max-lg:top-1 max-lg:ms-1.5 max-lg:bg-ink max-lg:text-[0.6875rem]/4 max-lg:text-on-ink lg:ms-auto"
          />
        </Link>
      ))}
      {more.length > 0 && (
        <Menu
          label="More"
          variant="ghost"
          size="md"
          icon={<Ellipsis />}
          className={cn(inBar, "lg:hidden", more.some((item) => item.href === current) && currentLook)}
        >
          {more.map((item) => (
            <ButtonLink
              key={item.href}
              href={item.href}
              variant="menu"
              icon={item.icon}
              aria-current={item.href === current ? "page" : undefined}
              className="aria-[current]:bg-wash"
            >
              {item.label} <LiveCount url={item.countUrl} value={item.count} />
            </ButtonLink>
          ))}
        </Menu>
      )}
    </nav>
  );
}
