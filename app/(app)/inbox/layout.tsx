import { headers } from "next/headers";
import type { ReactNode } from "react";
import { InboxFrame } from "@/components/inbox/inbox-frame";
import { filterOf } from "@/components/inbox/list/filter-of";
import { inboxQuery } from "@/lib/contract/inbox";
import { listInbox } from "@/lib/domain/inbox/list-inbox";
import { requireAnyViewer } from "@/lib/surfaces/web/viewer";

export default async function InboxLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { app, read, viewer } = await requireAnyViewer();
  const { searchParams } = new URL((await headers()).get("x-requested-path") ?? "/", "http://here");
  const filter = filterOf(searchParams);
  const query = inboxQuery.parse(Object.fromEntries(new URLSearchParams(filter)));
  const page = await listInbox(app, read, viewer, query);
  return (
    <InboxFrame role={viewer.role} first={{ filter, page, at: read.now.getTime() }}>
      {children}
    </InboxFrame>
  );
}
