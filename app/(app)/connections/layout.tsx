import type { ReactNode } from "react";
import { CONNECTION_TABS } from "@/components/connections/connection-tabs";
import { Page } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";
import { requireViewer } from "@/lib/surfaces/web/viewer";

/** Each tab's page supplies `Section`s and `Card`s, not a `Page` of its own. */
export default async function ConnectionsLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  await requireViewer("owner", "auditor");
  return (
    <Page
      title="Connections"
      description="The systems that Countersign acts on, and the agents that reach it."
    >
      <Tabs label="Connections" tabs={CONNECTION_TABS} />
      {children}
    </Page>
  );
}
