import type { ReactNode } from "react";
import { ChannelTables } from "@/components/inbound/channel-tables";
import { listChannels } from "@/lib/domain/inbound/read-way-in";
import { requireViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Messages in" };

export default async function InboundPage(): Promise<ReactNode> {
  const { app, viewer } = await requireViewer("owner", "auditor");
  return <ChannelTables {...await listChannels(app)} editable={viewer.role === "owner"} />;
}
