import MailComposer from "nodemailer/lib/mail-composer";
import { encodeWord, foldLines, quoteString } from "nodemailer/lib/mime-funcs";
import { toWireAddress } from "./wire-address";

export type MailAttachment = { name: string; type: string; content: Uint8Array };

export type Mail = {
  /** With or without angle brackets. Keep it the same on every attempt. */
  messageId: string;
  from: { name: string; address: string };
  to: string[];
  cc?: string[];
  bcc?: string[];
  subject: string;
  text: string;
  html?: string;
  attachments?: MailAttachment[];
  inReplyTo?: string;
  references?: string[];
  /** Marks the product's own notices, so that no auto-responder answers them. */
  automatic?: boolean;
};

const MESSAGE_ID = /^<?[!-;=?-~]{1,900}>?$/;
const MEDIA_TYPE =
  /^[\w.+-]{1,127}\/[\w.+-]{1,127}(?: ?; ?[\w-]{1,40}=(?:[\w.+-]{1,80}|"[\w.+-]{1,80}")){0,4}$/;
const CONTAINER_TYPE = /^(?:multipart|message)\//i;

/**
 * The bytes of a message. Its content is kept exactly, except that the text's line ends become
 * CRLF and its last line gets one. Throws on a malformed address or Message-ID.
 */
export async function composeMail(mail: Mail): Promise<Buffer> {
  if (!MESSAGE_ID.test(mail.messageId)) {
    throw new Error(`${JSON.stringify(mail.messageId)} is not a Message-ID.`);
  }
  const sender = `${headerText(mail.from.name, quoteString)} <${toWireAddress(mail.from.address)}>`;
  const ownHeaders = [`From: ${sender}`, `Subject: ${headerText(mail.subject, String)}`];
  const rest = await new MailComposer({
    messageId: mail.messageId,
    to: mail.to.map(toWireAddress),
    cc: mail.cc?.map(toWireAddress),
    // These come from other people's mail: a malformed one costs the threading, not the message.
    inReplyTo: mail.inReplyTo && MESSAGE_ID.test(mail.inReplyTo) ? mail.inReplyTo : undefined,
    references: mail.references?.filter((id) => MESSAGE_ID.test(id)).join(" "),
    headers: mail.automatic ? { "Auto-Submitted": "auto-generated", "X-Auto-Response-Suppress": "All" } : {},
    // An empty string would drop the text part, and an attachment would take its place.
    text: mail.text || { content: Buffer.alloc(0) },
    html: mail.html,
    attachments: mail.attachments?.map(({ name, type, content }) => ({
      // Nodemailer leaves a name that looks encoded as it is, and cannot fold a very long one.
      filename: name.includes("=?") || name.length > 400 ? encodeWord(name, "B", 52) : name,
      // A container type may not be base64-encoded, and only base64 keeps every byte.
      contentType: MEDIA_TYPE.test(type) && !CONTAINER_TYPE.test(type) ? type : "application/octet-stream",
      content: Buffer.from(content.buffer, content.byteOffset, content.byteLength),
    })),
    newline: "\r\n",
    disableFileAccess: true,
    disableUrlAccess: true,
  })
    .compile()
    .build();
  return Buffer.concat([...ownHeaders.map((line) => Buffer.from(`${foldLines(line, 76)}\r\n`)), rest]);
}

/**
 * Nodemailer passes on text that already looks like an RFC 2047 encoded word, and the recipient's
 * program would then show something other than what was approved. So all but plain words is encoded.
 */
function headerText(text: string, writePlain: (text: string) => string): string {
  const plain = !text.includes("=?") && text.split(" ").every((word) => /^[!-~]{1,70}$/.test(word));
  return plain || text === "" ? writePlain(text) : encodeWord(text, "B", 52);
}
