"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Count } from "@/components/ui/badge";
import { fetchLive, LIVE } from "./live-data";

type LiveCountProps = { value?: number; url?: string; className?: string };

/** A count that keeps up with `url`, which answers `{count}`. Without one it is just `value`. */
export function LiveCount({ value = 0, url, className }: LiveCountProps): ReactNode {
  const { data } = useQuery({
    queryKey: [LIVE, url],
    queryFn: ({ signal }) => fetchLive<{ count: number }>(url!, signal),
    enabled: url !== undefined,
    initialData: { count: value },
    retry: false,
  });
  return <Count value={url ? data.count : value} className={className} />;
}
