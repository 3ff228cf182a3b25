import type { ReactNode } from "react";
import { MailServerCard } from "@/components/connections/mail-server-card";
import { describeMailServer } from "@/lib/domain/connectors/list-connectors";
import { requireViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Mail server" };

export default async function MailServerPage(): Promise<ReactNode> {
  const { app, read, viewer } = await requireViewer("owner", "auditor");
  return <MailServerCard server={await describeMailServer(app, read)} editable={viewer.role === "owner"} />;
}
