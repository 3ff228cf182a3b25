import { Bot } from "lucide-react";
import type { ReactNode } from "react";
import { AddAgent } from "@/components/directory/agent-dialogs";
import { AgentStatus } from "@/components/directory/agent-status";
import { AgentsTable } from "@/components/directory/agents-table";
import { DirectoryPage } from "@/components/directory/directory-page";
import { EmptyState } from "@/components/ui/empty-state";
import { Time } from "@/components/ui/time";
import { listAgents } from "@/lib/domain/directory/views/list-agents";
import { readRegister } from "@/lib/domain/register/current-register";
import { requireViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Agents" };

export default async function AgentsPage(): Promise<ReactNode> {
  const { read, viewer } = await requireViewer("owner", "auditor");
  const [agents, { actions }] = await Promise.all([listAgents(read), readRegister(read)]);
  return (
    <DirectoryPage
      actions={viewer.role === "owner" && <AddAgent actions={actions.map(({ name }) => name)} />}
    >
      <AgentsTable
        agents={agents}
        more={[
          {
            header: "Last seen",
            cell: ({ usedAt }) => (usedAt ? <Time value={usedAt} format="relative" /> : "Never"),
          },
          { header: "State", phone: "aside", cell: (agent) => <AgentStatus agent={agent} /> },
        ]}
        empty={
          <EmptyState icon={<Bot />} title="No agents yet">
            Each agent gets its own name, address, rights and key. Add one to get its key.
          </EmptyState>
        }
      />
    </DirectoryPage>
  );
}
