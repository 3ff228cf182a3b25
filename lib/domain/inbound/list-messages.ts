import type { z } from "zod";
import type { MessagePage, messageQuery, MessageView } from "@/lib/contract/inbound";
import { LIMITS } from "@/lib/contract/limits";
import type { Outcome } from "@/lib/contract/outcome";
import { isColleague } from "@/lib/contract/person";
import { longPoll } from "@/lib/platform/long-poll";
import { type AgentActor, declineEndedKey } from "../directory/authenticate-agent";
import type { Installation } from "../installation";
import { existing, type Read } from "../record/read";
import { type Row, typed } from "../record/rows";

/** An agent's messages after the cursor, oldest first. Waiting holds no database connection. */
export async function listMessages(
  app: Installation,
  agent: AgentActor,
  { cursor = "0", limit, wait }: z.output<typeof messageQuery>,
  signals: AbortSignal[] = [],
): Promise<Outcome<MessagePage>> {
  const where = { agentId: agent.id, number: { gt: Number(cursor) } };
  const rows = await longPoll(
    { seconds: Math.min(wait, LIMITS.waitSeconds), signals },
    (rouse) => [
      app.feed.onEntry(({ type }) => {
        if (type === "message.received") rouse();
      }),
      app.feed.onGap(rouse),
    ],
    async () => {
      const value = await app.db.inboundMessage.findMany({ where, orderBy: { number: "asc" }, take: limit });
      return { value, again: value.length > 0 ? undefined : Infinity };
    },
  );
  const ended = await declineEndedKey(app, agent);
  if (ended) return ended;
  const read = app.read();
  const messages = await Promise.all(rows.map((row) => viewMessage(app, read, typed("InboundMessage", row))));
  return { ok: true, value: { messages, nextCursor: String(rows.at(-1)?.number ?? cursor) } };
}

/** The sender is described as the Directory has them now, so someone who has left is no longer staff. */
export async function viewMessage(
  app: Installation,
  read: Read,
  message: Row<"InboundMessage">,
): Promise<MessageView> {
  const { id, channel, from, blindCopy, subject, text, personId } = message;
  const { name, kind, active } = await existing(read, "Person", personId);
  const files = `${app.settings.appUrl}/api/v1/messages/${id}/attachments`;
  return {
    id,
    channel,
    from,
    person: { id: personId, name, kind },
    staff: active && isColleague(kind),
    blindCopy,
    subject,
    text,
    attachments: message.attachments.map((file) => ({ ...file, url: `${files}/${file.sha256}` })),
    receivedAt: message.receivedAt.toISOString(),
  };
}

export async function readMessageFile(
  app: Installation,
  agentId: string,
  { id, sha256 }: { id: string; sha256: string },
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const message = await app.read().one("InboundMessage", { id, agentId });
  if (!message?.attachments.some((file) => file.sha256 === sha256)) return undefined;
  return (await app.db.inboundFile.findUnique({ where: { id: `${message.personId}.${sha256}` } }))?.content;
}
