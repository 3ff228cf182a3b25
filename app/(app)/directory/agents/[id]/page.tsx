import { Archive } from "lucide-react";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { EditAgent } from "@/components/directory/agent-dialogs";
import { AgentKeys } from "@/components/directory/agent-keys";
import { actsOf } from "@/components/directory/agent-rights";
import { AgentStatus } from "@/components/directory/agent-status";
import { RIGHT_NAMES } from "@/components/directory/wording";
import { ActionButton } from "@/components/ui/action-button";
import { Card } from "@/components/ui/card";
import { Fact, Facts } from "@/components/ui/facts";
import { Menu } from "@/components/ui/menu";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { listAgents } from "@/lib/domain/directory/views/list-agents";
import { readRegister } from "@/lib/domain/register/current-register";
import { retire } from "@/lib/surfaces/web/actions/agents";
import { requireViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Agent" };

export default async function AgentPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { read, viewer } = await requireViewer("owner", "auditor");
  const { id: agentId } = await params;
  const [[agent = notFound()], { actions }] = await Promise.all([
    listAgents(read, agentId),
    readRegister(read),
  ]);
  const { name, address, may, version } = agent;
  const editable = viewer.role === "owner" && !agent.retired;
  const edit = (
    <EditAgent
      agentId={agentId}
      version={version}
      entry={{ name, address, may }}
      actions={actions.map((one) => one.name)}
    />
  );
  const menu = (
    <Menu label={`More for ${name}`} variant="secondary">
      <ActionButton
        variant="menu"
        icon={<Archive />}
        action={retire}
        input={{ agentId }}
        success={`${name} retired`}
        confirm={{
          title: `Retire ${name}?`,
          description:
            "Its keys stop at once, and its drafts that have not left are refused, even approved ones. This cannot be undone: to stop it for a while, pause it instead.",
          danger: true,
        }}
      >
        Retire
      </ActionButton>
    </Menu>
  );
  return (
    <Page
      title={name}
      description={`Sends as ${address}`}
      status={<AgentStatus agent={agent} />}
      width="narrow"
      back={{ href: "/directory/agents", label: "Agents" }}
      actions={editable && menu}
    >
      {agent.retired ? (
        <Notice>It has no rights and no working key. Its name stays on the history.</Notice>
      ) : (
        <>
          <Card title="Rights" actions={editable && edit}>
            <Facts className="grid-cols-2 md:grid-cols-[14rem_minmax(0,1fr)]">
              {actsOf(may).map(({ act, name: label, right }) => (
                <Fact key={act} label={label}>
                  <span className={right === "none" ? "text-muted" : undefined}>{RIGHT_NAMES[right]}</span>
                </Fact>
              ))}
            </Facts>
          </Card>
          <AgentKeys agentId={agentId} keys={agent.keys} editable={editable} />
        </>
      )}
    </Page>
  );
}
