import { newId, newSecret } from "@/lib/platform/ids";
import { sha256Hex } from "@/lib/proof/digest";
import { type Decision, decline, declineField } from "../../record/decision";
import { type Effect, entry, insert, update } from "../../record/effects";
import type { Read } from "../../record/read";
import type { Row } from "../../record/rows";

export type Channel = Row<"Channel">;

type Fields = Pick<Channel, "name"> & Partial<Omit<Channel, "id" | "createdAt">>;

export const NO_SUCH_CHANNEL = "There is no such channel.";

/** The key is shown once, and only its hash is kept. */
export function newChannelKey(): { key: string; hash: string } {
  const key = newSecret("csin");
  return { key, hash: sha256Hex(key) };
}

/** Changes `before`, or opens a new channel. */
export function storeChannel(before: Channel | undefined, fields: Fields, now: Date): Effect[] {
  const blank = { hash: null, trustedServer: null, agentId: null, mailbox: null, password: null };
  const after = { ...(before ?? { id: newId("chn", now), ...blank, createdAt: now }), ...fields };
  return [
    before ? update("Channel", before, fields) : insert("Channel", after),
    entry(before ? "channel.changed" : "channel.added", {
      facts: { channel: after.id },
      detail: { name: after.name, before: before ? settingsOf(before) : null, after: settingsOf(after) },
    }),
  ];
}

function settingsOf({ name, trustedServer, agentId, mailbox }: Channel): object {
  return { name, trustedServer, agent: agentId, ...mailbox };
}

type Named = { channelId?: string; name: string; agentId?: string | null };

/** The channel that is being changed, if any, or the reason why it cannot be saved. */
export async function reviewChannel(
  read: Read,
  { channelId, name, agentId }: Named,
  kind: "key" | "mailbox",
): Promise<{ before?: Channel } | Decision<never>> {
  const before = channelId ? await read.one("Channel", { id: channelId }) : undefined;
  if (channelId && !(kind === "key" ? before?.hash : before?.mailbox))
    return decline("not_found", NO_SUCH_CHANNEL);
  const namesake = await read.one("Channel", { name });
  if (namesake && namesake.id !== channelId) return declineField("name", "Another channel has this name.");
  if (agentId && !(await read.one("Agent", { id: agentId })))
    return declineField("agentId", "There is no such agent.");
  return { before };
}
