"use client";

import { ChevronRight, ChevronsLeft } from "lucide-react";
import { usePathname, useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { ButtonLink } from "./button";

type PagerProps = {
  /** The cursor of the following page, if there is one. */
  next: string | null | undefined;
  /** For a page with a second list. */
  param?: string;
  nextLabel?: string;
  firstLabel?: string;
  /** A summary, such as "214 people". */
  children?: ReactNode;
};

/** Links that set `?cursor=` and keep the rest of the query. */
export function Pager({
  next,
  param = "cursor",
  nextLabel = "Next",
  firstLabel = "First page",
  children,
}: PagerProps): ReactNode {
  const pathname = usePathname();
  const current = useSearchParams();
  const later = current.has(param);
  if (!next && !later && !children) return null;

  function hrefAt(cursor?: string): string {
    const query = new URLSearchParams(current);
    query.delete(param);
    if (cursor) query.set(param, cursor);
    return `${pathname}?${query.toString()}`;
  }

  return (
    <div className="-mt-2 flex items-center gap-2">
      <p className="me-auto text-sm text-muted tabular-nums">{children}</p>
      {later && (
        <ButtonLink href={hrefAt()} size="sm" icon={<ChevronsLeft />}>
          {firstLabel}
        </ButtonLink>
      )}
      {next && (
        <ButtonLink href={hrefAt(next)} rel="next" size="sm">
          {nextLabel}
          <ChevronRight className="-mx-1" />
        </ButtonLink>
      )}
    </div>
  );
}
