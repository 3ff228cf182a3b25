import type { ReactNode } from "react";
import { DeliveryLog } from "@/components/connections/delivery-log";
import { HooksTable } from "@/components/connections/hooks-table";
import { listDeliveries, listHooks } from "@/lib/domain/agent-hooks/list-hooks";
import { requireViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Agents' webhooks" };

type Props = { searchParams: Promise<{ agent?: string; cursor?: string }> };

export default async function WebhooksPage({ searchParams }: Props): Promise<ReactNode> {
  const { app, read, viewer } = await requireViewer("owner", "auditor");
  const query = await searchParams;
  const [list, log] = await Promise.all([listHooks(app), listDeliveries(app, read, query)]);
  return (
    <>
      <HooksTable {...list} editable={viewer.role === "owner"} />
      {(list.hooks.length > 0 || log.deliveries.length > 0) && <DeliveryLog {...log} hooks={list.hooks} />}
    </>
  );
}
