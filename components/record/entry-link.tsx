import Link from "next/link";
import type { ReactNode } from "react";
import { Time } from "@/components/ui/time";
import type { ToldEntry } from "@/lib/domain/ledger/tell-entry";

export function EntryLink({ entry: { index, at } }: { entry: ToldEntry }): ReactNode {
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
