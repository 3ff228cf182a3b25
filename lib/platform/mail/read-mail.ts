import PostalMime, { addressParser, type Attachment } from "postal-mime";
import type { MailAttachment } from "./compose-mail";
import { stripComments } from "./strip-comments";

/** `address` is in lower case. */
export type Mailbox = { name: string; address: string };

export type IncomingMail = {
  /** Only claimed until `authenticateSender` agrees. Absent unless the mail names exactly one author. */
  from?: Mailbox;
  to: Mailbox[];
  cc: Mailbox[];
  replyTo: Mailbox[];
  /** Whom our own server delivered it to, which is all that shows of a blind copy. */
  deliveredTo: string[];
  subject: string;
  /** Made from the HTML where there is no text part. */
  text: string;
  /** As it came: not safe to show. */
  html?: string;
  /** Every part but the text. An enclosed message is here whole, as `message/rfc822`. */
  attachments: MailAttachment[];
  /** Message ids are in angle brackets. */
  messageId?: string;
  inReplyTo?: string;
  references: string[];
  /** Topmost first, with names in lower case. */
  headers: { key: string; value: string }[];
};

const MAX_HEADER_BYTES = 256 * 1024;

/** Throws, naming the limit, on a message with too many parts, levels or header bytes. */
export async function readMail(raw: Uint8Array | string): Promise<IncomingMail> {
  const parsed = await PostalMime.parse(raw, {
    forceRfc822Attachments: true,
    maxHeadersSize: MAX_HEADER_BYTES,
  });
  const headers = parsed.headers.map(({ key, value }) => ({ key, value }));
  const values = (name: string): string[] => headerValues({ headers }, name);
  const { text = "", html } = parsed;
  return {
    // Some programs read "From :" as a From header too.
    from: soleAuthor(headers.filter(({ key }) => key.trim() === "from").map(({ value }) => value)),
    to: values("to").flatMap(readMailboxes),
    cc: values("cc").flatMap(readMailboxes),
    replyTo: values("reply-to").flatMap(readMailboxes),
    deliveredTo: [...values("delivered-to"), ...values("x-original-to")]
      .flatMap(readMailboxes)
      .map(({ address }) => address),
    subject: parsed.subject ?? "",
    text: html && !text.trim() ? await htmlToText(html) : text,
    html,
    attachments: parsed.attachments.map(toAttachment),
    messageId: readMessageIds(parsed.messageId)[0],
    inReplyTo: readMessageIds(parsed.inReplyTo)[0],
    references: readMessageIds(parsed.references),
    headers,
  };
}

export function headerValues({ headers }: Pick<IncomingMail, "headers">, name: string): string[] {
  return headers.filter(({ key }) => key === name).map(({ value }) => value);
}

export function readMailboxes(value: string): Mailbox[] {
  return addressParser(value, { flatten: true }).flatMap(({ name, address }) =>
    // Only ASCII is lowered: Unicode's rules would turn a look-alike, such as the kelvin sign, into a "k".
    address ? [{ name, address: address.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) }] : [],
  );
}

export function readMessageIds(value = ""): string[] {
  const bare = value.trim();
  return value.match(/<[^<>\s]+>/g) ?? (/^[^<>\s]+$/.test(bare) ? [`<${bare}>`] : []);
}

/** Programs disagree on which of several authors counts, and a forger lives in that gap. */
function soleAuthor([value = "", ...more]: string[]): Mailbox | undefined {
  const [author, ...others] = readMailboxes(value);
  if (!author || more.length > 0 || others.length > 0) return undefined;
  // The parser would take the second of `<a@x> <b@y>` for a name.
  const written = stripComments(value)
    .split(/[\s<>,:;]+/)
    .filter((word) => word.includes("@"));
  const agrees =
    written.length > 0 && written.every((word) => word.toLowerCase() === author.address.toLowerCase());
  return agrees && author.address.split("@").length === 2 ? author : undefined;
}

/** postal-mime renders HTML as text only where it sits beside a text part, so it is given an empty one. */
async function htmlToText(html: string): Promise<string> {
  const { text = "" } = await PostalMime.parse(
    "Content-Type: multipart/mixed; boundary=part\n\n--part\nContent-Type: text/plain\n\n\n--part\n" +
      "Content-Type: text/html; charset=utf-8\nContent-Transfer-Encoding: base64\n\n" +
      `${Buffer.from(html).toString("base64")}\n--part--\n`,
  );
  return text.trim();
}

function toAttachment({ filename, mimeType, content }: Attachment): MailAttachment {
  return {
    name: filename ?? "",
    type: mimeType,
    content: typeof content === "string" ? Buffer.from(content) : new Uint8Array(content),
  };
}
