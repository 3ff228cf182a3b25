"use client";

import { useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { Banner } from "@/components/ui/notice";

const EVERY_MS = 20_000;

/** Null once the session has ended, which is no outage. */
async function fetchDigest(): Promise<string | null> {
  const response = await fetch("/api/banners", { signal: AbortSignal.timeout(EVERY_MS) });
  if (response.status === 401) return null;
  if (!response.ok) throw new Error(`The status was ${response.status}`);
  return ((await response.json()) as { digest: string }).digest;
}

/** Keeps the banners true on a page that is left open, and says so when the server itself has gone. */
export function WatchBanners({ digest }: { digest: string }): ReactNode {
  const router = useRouter();
  const { data, isError } = useQuery({
    queryKey: ["banners", digest],
    queryFn: fetchDigest,
    initialData: digest,
    staleTime: EVERY_MS,
    gcTime: 0,
    refetchInterval: EVERY_MS,
    networkMode: "always",
    retry: 1,
  });

  useEffect(() => {
    if (data && data !== digest) router.refresh();
  }, [data, digest, router]);

  return (
    isError && (
      <Banner tone="danger" role="alert" title="Countersign cannot be reached.">
        What you see may be out of date. It will keep trying.
      </Banner>
    )
  );
}
