import type { ReactNode } from "react";
import { ConnectorCards } from "@/components/connections/connector-cards";
import { listConnectors } from "@/lib/domain/connectors/list-connectors";
import { requireViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Connectors" };

export default async function ConnectorsPage(): Promise<ReactNode> {
  const { app, read, viewer } = await requireViewer("owner", "auditor");
  return <ConnectorCards {...await listConnectors(app, read)} editable={viewer.role === "owner"} />;
}
