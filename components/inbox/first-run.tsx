"use client";

import { KeyRound, Send } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Card } from "@/components/ui/card";
import { CodeBlock, Secret } from "@/components/ui/code";
import type { AgentEntry } from "@/lib/contract/agent";
import { addAgent } from "@/lib/surfaces/web/actions/agents";
import { sendMeATestDraft } from "@/lib/surfaces/web/actions/decisions";

type FirstRunProps = { appUrl: string; ownerAddress: string; agent: AgentEntry };

function quoted(text: string): string {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

function curlLine(appUrl: string, key: string, to: string): string {
  const payload = {
    kind: "email",
    to: [to],
    subject: "Hello from my agent",
    text: "My first draft, waiting for you.",
  };
  return [
    `curl ${quoted(`${appUrl}/api/v1/drafts`)}`,
    `-H ${quoted(`Authorization: Bearer ${key}`)}`,
    `-H ${quoted("Content-Type: application/json")}`,
    `-d ${quoted(JSON.stringify({ payload }))}`,
  ].join(" \\\n  ");
}

/** What the owner sees until an agent has submitted something. */
export function FirstRun({ appUrl, ownerAddress, agent }: FirstRunProps): ReactNode {
  const router = useRouter();
  const [key, setKey] = useState<string>();
  return (
    <div className="mx-auto flex w-full max-w-2xl flex-col gap-4 px-(--gutter) py-6 md:py-12">
      <div className="mb-2">
        <h2 className="text-2xl font-semibold tracking-tight">Nothing leaves without you</h2>
        <p className="mt-1 text-pretty text-muted">
          What your agents want to send, pay or change waits here until a person approves it.
        </p>
      </div>
      <Card
        level={3}
        title="See how it works"
        description={`An e-mail to ${ownerAddress} will wait for your approval.`}
        actions={
          <ActionButton
            variant="primary"
            icon={<Send />}
            action={sendMeATestDraft}
            input={undefined}
            // A key is shown only once, so do not take it off the screen.
            onSuccess={({ id }) => (key ? undefined : router.push(`/inbox/${id}`))}
            success={key && "It is waiting in the list. Copy the key before you open it."}
            refresh={false}
          >
            Send me a test draft
          </ActionButton>
        }
      />
      <Card
        level={3}
        title="Connect an agent"
        description={`It will write as ${agent.address}, and may only propose.`}
        actions={
          !key && (
            <ActionButton
              icon={<KeyRound />}
              action={addAgent}
              input={agent}
              onSuccess={(made) => setKey(made.key)}
              refresh={false}
            >
              Make an agent key
            </ActionButton>
          )
        }
        footer={
          <>
            Using Claude Code, MCP or an agent framework?{" "}
            <Link href="/connections/connect" className="link">
              See the other ways to connect
            </Link>
          </>
        }
      >
        {key && (
          <>
            <Secret label="The agent's key" value={key} />
            <CodeBlock
              label="A first draft, to paste into a terminal"
              code={curlLine(appUrl, key, ownerAddress)}
            />
          </>
        )}
      </Card>
    </div>
  );
}
