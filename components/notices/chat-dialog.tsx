"use client";

import type { ReactNode } from "react";
import { AddressField, OwnNetwork } from "@/components/connections/address-fields";
import { FormDialog } from "@/components/ui/form-dialog";
import { CHANNEL_NAMES, type ChatService } from "@/lib/contract/notice";
import type { ChannelSummary } from "@/lib/domain/notices/list-channels";
import { setUpChat } from "@/lib/surfaces/web/actions/notices";

const WHERE_FROM = {
  slack: "In Slack, add an app with an incoming webhook for the channel, and copy its address.",
  teams:
    "In Teams, add a workflow that posts to the channel when a webhook request is received, and copy its address.",
};

export function ChatDialog({
  service,
  channel,
}: {
  service: ChatService;
  channel: ChannelSummary;
}): ReactNode {
  const name = CHANNEL_NAMES[service];
  return (
    <FormDialog
      label={channel.host ? "Change" : `Set up ${name}`}
      size="sm"
      title={`Notices to ${name}`}
      description={WHERE_FROM[service]}
      submit="Save"
      success={`Notices to ${name} saved`}
      action={setUpChat}
      toInput={(data) => ({ service, url: data.get("url"), allowPrivate: data.has("allowPrivate") })}
    >
      <AddressField />
      <OwnNetwork allowed={channel.allowPrivate} />
    </FormDialog>
  );
}
