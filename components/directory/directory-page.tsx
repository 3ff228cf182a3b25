import type { ReactNode } from "react";
import { Page } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";

const TABS = [
  { href: "/directory", label: "People" },
  { href: "/directory/scopes", label: "Scopes" },
  { href: "/directory/agents", label: "Agents" },
];

export function DirectoryPage({
  actions,
  children,
}: {
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Page
      title="Directory"
      description="Who the company knows, who may approve what, and which agents may ask."
      actions={actions}
    >
      <Tabs label="Directory" tabs={TABS} className="-mt-2" />
      {children}
    </Page>
  );
}
