"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { Time } from "@/components/ui/time";

export function EntryLink({ index, at }: { index: number; at: string }): ReactNode {
  return (
    <Link
      href={`/record/${index}`}
      prefetch={false}
      className="size-fit text-xs/6 text-muted tabular-nums hover:underline"
    >
      <Time value={at} /> · entry {index}
    </Link>
  );
}
