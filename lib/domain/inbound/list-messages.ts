import type { z } from "zod";
import type { MessagePage, messageQuery, MessageView } from "@/lib/contract/inbound";
import { LIMITS } from "@/lib/contract/limits";
import { isColleague } from "@/lib/contract/person";
import type { Installation } from "../installation";
import { existing, type Read } from "../record/read";
import { type Row, typed } from "../record/rows";

/** An agent's messages after the cursor, oldest first. Waiting holds no database connection. */
export async function listMessages(
  app: Installation,
  agentId: string,
  { cursor = "0", limit, wait }: z.output<typeof messageQuery>,
  signals: AbortSignal[] = [],
): Promise<MessagePage> {
  const deadline = Date.now() + Math.min(wait, LIMITS.waitSeconds) * 1000;
  const where = { agentId, number: { gt: Number(cursor) } };
  let wake = (): void => {};
  const rouse = (): void => wake();
  const subscriptions = [
    app.feed.onEntry(({ type }) => {
      if (type === "message.received") rouse();
    }),
    app.feed.onGap(rouse),
  ];
  for (const signal of signals) signal.addEventListener("abort", rouse);
  try {
    for (;;) {
      // Made before the read, so that a message that comes during the read is not missed.
      const woken = new Promise<void>((resolve) => (wake = resolve));
      const rows = await app.db.inboundMessage.findMany({ where, orderBy: { number: "asc" }, take: limit });
      const left = deadline - Date.now();
      if (rows.length > 0 || left <= 0 || signals.some(({ aborted }) => aborted)) {
        const read = app.read();
        const messages = await Promise.all(
          rows.map((row) => viewMessage(app, read, typed("InboundMessage", row))),
        );
        return { messages, nextCursor: String(rows.at(-1)?.number ?? cursor) };
      }
      const timer = setTimeout(rouse, left);
      await woken;
      clearTimeout(timer);
    }
  } finally {
    for (const end of subscriptions) end();
    for (const signal of signals) signal.removeEventListener("abort", rouse);
  }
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
