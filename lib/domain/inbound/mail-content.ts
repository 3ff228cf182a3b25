import type { InboundAttachment } from "@/lib/contract/inbound";
import { LIMITS } from "@/lib/contract/limits";
import { storable } from "@/lib/contract/text";
import type { IncomingMail } from "@/lib/platform/mail/read-mail";
import { sha256Hex } from "@/lib/proof/digest";
import type { Installation } from "../installation";
import type { Content } from "./arrival";

export const NO_CONTENT: Content = { subject: null, text: "", attachments: [], thread: [] };

const LONGEST_THREAD = 20;

/** Stores the files of mail that is being let in. A text past the limit is cut, and attached whole. */
export async function keepContent(app: Installation, personId: string, mail: IncomingMail): Promise<Content> {
  const whole = Buffer.from(mail.text);
  const overflow =
    whole.length > LIMITS.textBytes ? [{ name: "message.txt", type: "text/plain", content: whole }] : [];
  const attachments: InboundAttachment[] = [];
  for (const { name, type, content } of [...mail.attachments, ...overflow]) {
    const sha256 = sha256Hex(content);
    await app.pool.query(
      `INSERT INTO "InboundFile" (id, "personId", content) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`,
      [`${personId}.${sha256}`, personId, content],
    );
    attachments.push({ name: storable(name), type: storable(type), size: content.length, sha256 });
  }
  const text = whole.toString("utf8", 0, LIMITS.textBytes).replaceAll("\0", "");
  return { subject: storable(mail.subject), text, attachments, thread: threadOf(mail) };
}

/** The Message-IDs of the conversation, its own last. A long one keeps its first and its latest. */
export function threadOf({ references, inReplyTo, messageId }: IncomingMail): string[] {
  const earlier = [...new Set([...references, inReplyTo])].filter((id) => id !== messageId);
  const ids = [...earlier, messageId]
    .filter((id) => id !== undefined)
    .filter((id) => /^[!-~]{3,900}$/.test(id));
  return ids.length > LONGEST_THREAD ? [...ids.slice(0, 1), ...ids.slice(1 - LONGEST_THREAD)] : ids;
}
