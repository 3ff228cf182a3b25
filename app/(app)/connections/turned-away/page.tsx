import type { ReactNode } from "react";
import { TurnedAwayTable } from "@/components/inbound/turned-away-table";
import { listTurnedAway } from "@/lib/domain/inbound/read-way-in";
import { requireViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Turned away" };

type Props = { searchParams: Promise<{ cursor?: string }> };

export default async function TurnedAwayPage({ searchParams }: Props): Promise<ReactNode> {
  const { app, viewer } = await requireViewer("owner", "auditor");
  const list = await listTurnedAway(app, (await searchParams).cursor);
  return <TurnedAwayTable {...list} editable={viewer.role === "owner"} />;
}
