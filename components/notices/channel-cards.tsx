import Link from "next/link";
import type { ReactNode } from "react";
import { TestPanel } from "@/components/connections/test-panel";
import { ActionButton } from "@/components/ui/action-button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { CHANNEL_NAMES, type ChatService } from "@/lib/contract/notice";
import type { ChannelSummary } from "@/lib/domain/notices/list-channels";
import { dropChat } from "@/lib/surfaces/web/actions/notices";
import { ChatDialog } from "./chat-dialog";

function Standing({ channel: { host, failing } }: { channel: ChannelSummary }): ReactNode {
  return (
    <>
      <p className="text-sm wrap-anywhere">Sent through {host}.</p>
      {failing && (
        <Notice tone="warning" title="A notice could not be sent">
          It is being tried again. The Record says why it failed.
        </Notice>
      )}
    </>
  );
}

export function MailCard({ channel }: { channel: ChannelSummary }): ReactNode {
  return (
    <Card
      title="E-mail"
      description="To each person's own address. The owner also gets a digest every morning, with a checkpoint to keep."
    >
      {channel.host ? (
        <Standing channel={channel} />
      ) : (
        <Notice tone="warning" title="Nobody is told by e-mail">
          It needs a{" "}
          <Link href="/connections/mail" className="underline">
            mail server
          </Link>
          .
        </Notice>
      )}
    </Card>
  );
}

type ChatCardProps = { service: ChatService; channel: ChannelSummary; editable: boolean };

export function ChatCard({ service, channel, editable }: ChatCardProps): ReactNode {
  const name = CHANNEL_NAMES[service];
  const dialog = editable && <ChatDialog service={service} channel={channel} />;
  return (
    <Card
      title={name}
      description="Posted to one channel, with the name of the person who is asked."
      actions={!channel.host && dialog}
    >
      {channel.host ? <Standing channel={channel} /> : <p className="text-sm text-muted">Not set up.</p>}
      {channel.host && editable && (
        <TestPanel name={service} of="chat">
          {dialog}
          <ActionButton
            size="sm"
            variant="ghost"
            action={dropChat}
            input={{ service }}
            success={`Notices to ${name} stopped`}
            confirm={{
              title: `Stop notices to ${name}?`,
              description: "Its address is forgotten.",
              danger: true,
            }}
          >
            Remove
          </ActionButton>
        </TestPanel>
      )}
    </Card>
  );
}
