import { Bot } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { LatestCall } from "@/components/connect/latest-call";
import { RefreshWhileListening } from "@/components/connect/refresh-while-listening";
import { WAYS } from "@/components/connect/snippets";
import { ButtonLink } from "@/components/ui/button";
import { Section } from "@/components/ui/card";
import { CodeBlock } from "@/components/ui/code";
import { EmptyState } from "@/components/ui/empty-state";
import { FilterSelect } from "@/components/ui/search-input";
import { Tabs } from "@/components/ui/tabs";
import { latestDraft } from "@/lib/domain/drafts/list-agent-drafts";
import { draftPath } from "@/lib/domain/drafts/view-draft";
import { requireViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Connect an agent" };

type Props = { searchParams: Promise<{ agent?: string; with?: string }> };

export default async function ConnectPage({ searchParams }: Props): Promise<ReactNode> {
  const { app } = await requireViewer("owner", "auditor");
  const query = await searchParams;
  const agents = await app.db.agent.findMany({
    where: { retired: false },
    select: { id: true, name: true },
    orderBy: { id: "desc" },
  });
  const [newest, ...others] = agents;
  if (!newest) {
    return (
      <EmptyState
        icon={<Bot />}
        title="There is no agent yet"
        action={<ButtonLink href="/directory/agents">Go to agents</ButtonLink>}
      >
        An agent needs a name, an address and a key before it can be connected.
      </EmptyState>
    );
  }
  const agent = others.find(({ id }) => id === query.agent) ?? newest;
  const way = WAYS.find(({ id }) => id === query.with) ?? WAYS[0];
  const draft = await latestDraft(app, agent.id);
  const tabs = WAYS.map(({ id, label }) => ({
    label,
    href: `/connections/connect?${new URLSearchParams({ ...(agent !== newest && { agent: agent.id }), with: id })}`,
    current: id === way.id,
  }));

  return (
    <div className="flex max-w-3xl flex-col gap-8">
      <Section
        title="1. Give the agent its key"
        description={
          <>
            These steps are for whoever looks after the agent's code. A key is shown once, when it is made
            under{" "}
            <Link href="/directory/agents" className="link">
              Agents
            </Link>
            .
          </>
        }
      >
        <FilterSelect
          label="Agent"
          param="agent"
          all={newest.name}
          options={others.map(({ id, name }) => ({ value: id, label: name }))}
          className="max-md:flex-none max-md:basis-auto"
        />
        <CodeBlock
          label="Settings"
          code={`export COUNTERSIGN_URL=${app.settings.appUrl}\nexport COUNTERSIGN_KEY="the key of ${agent.name}"`}
        />
      </Section>
      <Section
        title="2. Put it behind Countersign"
        actions={
          <a href="/api/v1/docs" target="_blank" className="link text-sm">
            API reference
          </a>
        }
      >
        <Tabs label="Ways to connect" tabs={tabs} />
        <p className="text-muted">{way.summary}</p>
        {way.snippets.map((snippet) => (
          <CodeBlock key={snippet.label} {...snippet} />
        ))}
      </Section>
      <Section title="3. Watch the first call arrive">
        <LatestCall agent={agent.name} call={draft && { ...draft, href: draftPath(draft.id) }} />
        <RefreshWhileListening />
      </Section>
    </div>
  );
}
