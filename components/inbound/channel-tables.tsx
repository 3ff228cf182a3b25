import { Mailbox, MessageSquare } from "lucide-react";
import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Badge } from "@/components/ui/badge";
import { Section } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Menu } from "@/components/ui/menu";
import { type Column, controlsColumn, Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import type { AgentChoice, ListedChannel } from "@/lib/domain/inbound/read-way-in";
import { closeChannel } from "@/lib/surfaces/web/actions/inbound";
import { ChannelDialog, MailboxDialog, NewKeyDialog } from "./channel-dialogs";

const NAME: Column<ListedChannel> = {
  header: "Name",
  cell: ({ name }) => <span className="font-medium">{name}</span>,
};

const TRUST: Column<ListedChannel> = {
  header: "Mail is believed",
  cell: ({ trustedServer }) =>
    trustedServer ? `If signed, or checked by ${trustedServer}` : "Only if signed",
};

const MAILBOX_COLUMNS: Column<ListedChannel>[] = [
  NAME,
  { header: "Account", cell: ({ mailbox }) => `${mailbox?.user} at ${mailbox?.host}` },
  TRUST,
  { header: "Status", cell: (channel) => <Status {...channel} /> },
];

const CHANNEL_COLUMNS: Column<ListedChannel>[] = [
  NAME,
  TRUST,
  { header: "Added", cell: ({ createdAt }) => <Time value={createdAt} format="date" /> },
];

type Props = { channels: ListedChannel[]; agents: AgentChoice[]; editable: boolean };

export function ChannelTables({ channels, agents, editable }: Props): ReactNode {
  const changes: Column<ListedChannel>[] = editable
    ? [controlsColumn("Changes", (one) => <Changes channel={one} agents={agents} />)]
    : [];
  return (
    <>
      <Section
        title="Mailboxes"
        description="Mail from people in the Directory reaches the agent that it is addressed to. Nobody else gets an answer."
        actions={editable && <MailboxDialog agents={agents} />}
      >
        <Table
          label="Mailboxes"
          rows={channels.filter(({ mailbox }) => mailbox)}
          rowKey={({ id }) => id}
          columns={[...MAILBOX_COLUMNS, ...changes]}
          empty={
            <EmptyState icon={<Mailbox />} title="No mailboxes yet">
              Add an agent's mailbox, so that people can write to it and its bounces are noticed.
            </EmptyState>
          }
        />
      </Section>
      <Section
        title="Channels"
        description="Services that hand on texts, chat or mail, each with a key of its own."
        actions={editable && <ChannelDialog agents={agents} />}
      >
        <Table
          label="Channels"
          rows={channels.filter(({ mailbox }) => !mailbox)}
          rowKey={({ id }) => id}
          columns={[...CHANNEL_COLUMNS, ...changes]}
          empty={
            <EmptyState icon={<MessageSquare />} title="No channels yet">
              Add one to let people text an agent or write to it in chat.
            </EmptyState>
          }
        />
      </Section>
    </>
  );
}

function Status({ fault, checkedAt }: ListedChannel): ReactNode {
  if (fault) {
    return (
      <>
        <Badge tone="danger">Cannot be read</Badge>
        <p className="mt-1 text-xs text-muted">{fault}</p>
      </>
    );
  }
  if (!checkedAt) return <Badge tone="accent">Starting</Badge>;
  return (
    <span>
      Read <Time value={checkedAt} format="relative" />
    </span>
  );
}

function Changes({ channel, agents }: { channel: ListedChannel; agents: AgentChoice[] }): ReactNode {
  const Change = channel.mailbox ? MailboxDialog : ChannelDialog;
  return (
    <Menu label={`Changes to ${channel.name}`}>
      <Change channel={channel} agents={agents} />
      {!channel.mailbox && <NewKeyDialog channel={channel} />}
      <ActionButton
        variant="menu"
        action={closeChannel}
        input={{ channelId: channel.id }}
        success={`${channel.name} removed`}
        confirm={{
          title: `Remove ${channel.name}?`,
          description: "Nothing more comes in this way. What has come already is kept.",
          danger: true,
        }}
      >
        Remove
      </ActionButton>
    </Menu>
  );
}
