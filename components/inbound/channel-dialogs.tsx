"use client";

import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Secret } from "@/components/ui/code";
import { Disclosure } from "@/components/ui/disclosure";
import { Field, Input, Select } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import type { AgentChoice, ListedChannel } from "@/lib/domain/inbound/read-way-in";
import { renewChannelKey, setUpChannel, setUpMailbox } from "@/lib/surfaces/web/actions/inbound";

type Props = { channel?: ListedChannel; agents: AgentChoice[] };

export function ChannelDialog({ channel, agents }: Props): ReactNode {
  return (
    <FormDialog
      {...(channel
        ? { label: "Change", variant: "menu" }
        : { label: "Add channel", icon: <Plus />, result: showKey })}
      title={channel ? `Change ${channel.name}` : "Add a channel"}
      description="For a service that hands on texts, chat or mail. It gets a key that can do nothing else."
      submit={channel ? "Save" : "Add channel"}
      action={setUpChannel}
      input={{ channelId: channel?.id }}
    >
      <NameField channel={channel} example="Texts" />
      <Disclosure summary="If it hands on mail">
        <div className="grid gap-4">
          <MailFields channel={channel} agents={agents} />
        </div>
      </Disclosure>
    </FormDialog>
  );
}

export function NewKeyDialog({ channel }: { channel: ListedChannel }): ReactNode {
  return (
    <FormDialog
      label="Replace key"
      variant="menu"
      title={`Replace the key of ${channel.name}?`}
      submit="Replace key"
      action={renewChannelKey}
      input={{ channelId: channel.id }}
      result={showKey}
    >
      <p>The present key stops working at once.</p>
    </FormDialog>
  );
}

export function MailboxDialog({ channel, agents }: Props): ReactNode {
  const mailbox = channel?.mailbox;
  return (
    <FormDialog
      {...(channel
        ? { label: "Change", variant: "menu" }
        : { label: "Add mailbox", variant: "primary", icon: <Plus /> })}
      title={channel ? `Change ${channel.name}` : "Add a mailbox"}
      description="Your mail provider lists these under IMAP. Only new mail is read, and none is moved or deleted."
      submit="Test and save"
      success="Mailbox saved"
      action={setUpMailbox}
      input={{ channelId: channel?.id }}
      wide
    >
      <div className="grid items-start gap-4 sm:grid-cols-2">
        <NameField channel={channel} example="Orders" />
        <Field label="Server" name="host">
          <Input required defaultValue={mailbox?.host} placeholder="imap.example.com" autoCapitalize="none" />
        </Field>
        <Field label="Encryption" name="security">
          <Select defaultValue={mailbox?.security}>
            <option value="tls">TLS, usually on port 993</option>
            <option value="starttls">STARTTLS, usually on port 143</option>
            <option value="none">None, for a server on this machine</option>
          </Select>
        </Field>
        <Field label="Port" name="port">
          <Input required inputMode="numeric" defaultValue={mailbox?.port ?? 993} />
        </Field>
        <Field label="User name" name="user">
          <Input required defaultValue={mailbox?.user} autoComplete="off" autoCapitalize="none" />
        </Field>
        <Field label="Password" name="password">
          <Input required type="password" autoComplete="new-password" />
        </Field>
        <Field label="Folder" name="folder">
          <Input required defaultValue={mailbox?.folder ?? "INBOX"} />
        </Field>
      </div>
      <MailFields channel={channel} agents={agents} />
    </FormDialog>
  );
}

function NameField({ channel, example }: { channel?: ListedChannel; example: string }): ReactNode {
  return (
    <Field label="Name" name="name">
      <Input required defaultValue={channel?.name} placeholder={example} autoComplete="off" />
    </Field>
  );
}

function MailFields({ channel, agents }: Props): ReactNode {
  return (
    <>
      <Field label="Mail that names no agent" name="agentId">
        <Select defaultValue={channel?.agentId ?? ""}>
          <option value="">Is turned away</option>
          {agents.map(({ id, name }) => (
            <option key={id} value={id}>
              Goes to {name}
            </option>
          ))}
        </Select>
      </Field>
      <Field
        label="Server that checks senders"
        name="trustedServer"
        optional
        hint="Such as mx.google.com or microsoft-365, and only if it checks every message. Left blank, only signed mail is let in."
      >
        <Input defaultValue={channel?.trustedServer ?? ""} autoComplete="off" autoCapitalize="none" />
      </Field>
    </>
  );
}

function showKey({ key = "" }: { key?: string }): ReactNode {
  return (
    <>
      <p>
        Give this to whoever looks after the service. Whoever holds it can say who a text or chat message is
        from.
      </p>
      <Secret label="Channel key" value={key} />
    </>
  );
}
