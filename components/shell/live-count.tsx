"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Count } from "@/components/ui/badge";
import { fetchLive, LIVE } from "./live-data";

type LiveCountProps = { value?: number; url?: string; className?: string };

/** A count that keeps up with `url`, which answers `{count}`. Without one it is just `value`. */
export function LiveCount({ url, ...count }: LiveCountProps): ReactNode {
  return url ? <FetchedCount url={url} {...count} /> : <Count {...count} />;
}

function FetchedCount({ value = 0, url, className }: LiveCountProps & { url: string }): ReactNode {
  const { data } = useQuery({
    queryKey: [LIVE, url],
    queryFn: ({ signal }) => fetchLive<{ count: number }>(url, signal),
    initialData: { count: value },
    retry: false,
  });
  return <Count value={data.count} className={className} />;
}
