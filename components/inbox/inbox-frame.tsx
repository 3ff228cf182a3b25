"use client";

import { useParams, useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { SplitView } from "@/components/shell/split-view";
import type { InboxRow } from "@/lib/contract/inbox";
import type { Role } from "@/lib/contract/person";
import { InboxContext } from "./inbox-context";
import { DraftList } from "./list/draft-list";
import { filterOf, inboxHref } from "./list/filter-of";
import { ListHeader } from "./list/list-header";
import { type FirstPage, useInbox } from "./list/use-inbox";

type InboxFrameProps = { role: Role; first: FirstPage; children: ReactNode };

/** The list, which stays as it is while drafts are opened beside it. */
export function InboxFrame({ role, first, children }: InboxFrameProps): ReactNode {
  const params = useSearchParams();
  const { id: openId } = useParams<{ id?: string }>();
  const inbox = useInbox(params, first, openId);
  const { rows, counts } = inbox;
  const filter = filterOf(params);
  const bare = !openId && rows.length === 0 && filter === "";

  const at = rows.findIndex(({ id }) => id === openId);
  const hrefOf = (row: InboxRow | undefined): string | undefined => row && inboxHref(filter, row.id);
  const others = [...rows.slice(at + 1), ...rows.slice(0, Math.max(at, 0))];
  const place = {
    listHref: inboxHref(filter),
    previousHref: hrefOf(rows[at - 1]),
    nextHref: hrefOf(rows[at + 1]),
    nextWaitingHref: hrefOf(others.find(({ state }) => state === "waiting")),
    waiting: counts.all,
  };

  return (
    <SplitView
      showing={openId ? "detail" : bare ? "stacked" : "list"}
      list={
        <>
          <ListHeader role={role} inbox={inbox} searchable={!bare} />
          {!bare && (
            <DraftList
              key={filter}
              inbox={inbox}
              openId={openId}
              grouped={role === "owner" && !params.has("view")}
            />
          )}
        </>
      }
    >
      <InboxContext value={place}>{children}</InboxContext>
    </SplitView>
  );
}
