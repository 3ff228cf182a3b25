import Link from "next/link";
import type { ReactNode } from "react";
import { Page } from "@/components/ui/page";
import { visibleTo } from "@/lib/domain/drafts/access";
import { draftPath } from "@/lib/domain/drafts/view-draft";
import { requireAnyViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Inbox" };

export default async function InboxPage(): Promise<ReactNode> {
  const { app, viewer } = await requireAnyViewer();
  const drafts = await app.db.draft.findMany({
    where: { state: "waiting", ...visibleTo(viewer) },
    orderBy: { expiresAt: "asc" },
    take: 50,
  });
  return (
    <Page title="Inbox" width="narrow">
      {drafts.map(({ id, title }) => (
        <Link key={id} href={draftPath(id)} className="link">
          {title}
        </Link>
      ))}
    </Page>
  );
}
