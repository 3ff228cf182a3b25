import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { fetchLive, LIVE } from "@/components/shell/live-data";
import type { InboxCounts, InboxPage, InboxRow } from "@/lib/contract/inbox";
import { filterOf } from "./filter-of";

export type Inbox = {
  rows: InboxRow[];
  counts: InboxCounts;
  /** The rows are still those of the last filter. */
  switching: boolean;
  offline: boolean;
  more?: { load: () => void; pending: boolean };
};

export type FirstPage = { filter: string; page: InboxPage; at: number };

const MOST_KEPT = 20;

/** The list, live. A draft that has been opened stays in it, whatever becomes of it, until the filter changes. */
export function useInbox(params: URLSearchParams, first: FirstPage, openId: string | undefined): Inbox {
  const filter = filterOf(params);
  const kept = useRef({ filter, ids: [] as string[] });
  const query = useInfiniteQuery({
    queryKey: [LIVE, "inbox", filter],
    queryFn({ pageParam: cursor, signal }) {
      const keep = kept.current.filter === filter ? kept.current.ids.join() : "";
      return fetchLive<InboxPage>(`/api/inbox?${new URLSearchParams({ cursor, keep })}&${filter}`, signal);
    },
    initialPageParam: "",
    getNextPageParam: ({ next }) => next,
    initialData: filter === first.filter ? { pages: [first.page], pageParams: [""] } : undefined,
    initialDataUpdatedAt: first.at,
    placeholderData: keepPreviousData,
    staleTime: 1000,
    retry: false,
  });
  const pages = query.data?.pages ?? [first.page];
  // A draft whose deadline changed between two fetches can be on both pages.
  const rows = [...new Map(pages.flatMap((page) => page.rows).map((row) => [row.id, row])).values()];

  const listed = !query.isPlaceholderData && rows.some(({ id }) => id === openId) ? openId : undefined;
  useEffect(() => {
    const ids = kept.current.filter === filter ? kept.current.ids.filter((id) => id !== listed) : [];
    kept.current = { filter, ids: (listed ? [...ids, listed] : ids).slice(-MOST_KEPT) };
  }, [filter, listed]);

  return {
    rows,
    counts: pages[0]!.counts,
    switching: query.isPlaceholderData,
    offline: query.isError || query.isPaused,
    more: query.hasNextPage
      ? { load: () => void query.fetchNextPage(), pending: query.isFetchingNextPage }
      : undefined,
  };
}
