import type { ReactNode } from "react";
import { FirstRun } from "@/components/inbox/first-run";
import { NothingOpen } from "@/components/inbox/nothing-open";
import { readQuietInbox, suggestAgent } from "@/lib/domain/inbox/read-quiet-inbox";
import { mailAddressOf } from "@/lib/domain/inbox/send-test-draft";
import { requireAnyViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Inbox" };

export default async function InboxPage(): Promise<ReactNode> {
  const { app, viewer } = await requireAnyViewer();
  const { firstRun, stuck } = await readQuietInbox(app, viewer);
  if (!firstRun || viewer.role !== "owner") return <NothingOpen stuck={stuck} />;
  const address = mailAddressOf(viewer.person);
  return (
    <FirstRun appUrl={app.settings.appUrl} ownerAddress={address} agent={await suggestAgent(app, address)} />
  );
}
