"use server";

import type { Outcome } from "@/lib/contract/outcome";
import { removeChannel, replaceChannelKey, saveChannel } from "@/lib/domain/inbound/channels/channel-verbs";
import { saveMailbox } from "@/lib/domain/inbound/mailboxes/save-mailbox";
import { act } from "../act";

export async function setUpChannel(input: unknown): Promise<Outcome<{ key?: string }>> {
  return act(saveChannel, input);
}

export async function setUpMailbox(input: unknown): Promise<Outcome<null>> {
  return act(saveMailbox, input);
}

export async function renewChannelKey(input: unknown): Promise<Outcome<{ key: string }>> {
  return act(replaceChannelKey, input);
}

export async function closeChannel(input: unknown): Promise<Outcome<null>> {
  return act(removeChannel, input);
}
