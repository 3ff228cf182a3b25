import type { EmailPayload } from "@/lib/contract/payload";
import type { Mail } from "@/lib/platform/mail/compose-mail";
import { sendMail } from "@/lib/platform/mail/send-mail";
import { sha256Hex } from "@/lib/proof/digest";
import { mailServerUrl, putInOutbox } from "../dispatch/mail-server";
import type { Installation } from "../installation";
import type { Row } from "../record/rows";
import type { Consignment, Delivery } from "./carrier";

export async function deliverEmail(
  app: Installation,
  { revision, timeoutMs }: Consignment,
  payload: EmailPayload,
): Promise<Delivery> {
  let mail: Mail | undefined;
  let url: string | undefined;
  try {
    [mail, url] = [await assemble(app, revision, payload), await mailServerUrl(app)];
  } catch {
    return { outcome: "unsent", reason: "The message or the mail server's settings could not be read." };
  }
  if (!mail)
    return {
      outcome: "refused",
      reason: "An attachment is not the one that was cleared, so nothing was sent.",
    };

  if (!url) {
    const reason = "No mail server is set up, so it was put in the local outbox and not delivered.";
    const reference = await putInOutbox(app, revision.id, mail).catch(() => undefined);
    if (!reference) return { outcome: "unsent", reason: "The local outbox could not be written to." };
    const receipt = {
      at: app.clock.now().toISOString(),
      via: "the local outbox",
      reply: "Not delivered",
      reference,
    };
    return { outcome: "outbox", reason, receipt };
  }
  const result = await sendMail(url, mail, { timeoutMs });
  if (result.outcome !== "sent") return result;
  const { hostname, username } = new URL(url);
  const refused = result.rejected.map(({ address }) => address).join(", ");
  return {
    outcome: "sent",
    reason: refused ? `The mail server accepted it, but not for ${refused}.` : "The mail server accepted it.",
    receipt: {
      at: app.clock.now().toISOString(),
      via: username ? `${decodeURIComponent(username)} at ${hostname}` : hostname,
      reply: result.reply,
      reference: mail.messageId,
      recipients: [
        ...result.accepted.map((address) => ({ address, accepted: true })),
        ...result.rejected.map((one) => ({ ...one, accepted: false })),
      ],
    },
  };
}

/** Returns nothing if an attachment no longer has the digest that the payload names. */
async function assemble(
  app: Installation,
  revision: Row<"Revision">,
  payload: EmailPayload,
): Promise<Mail | undefined> {
  const attachments: NonNullable<Mail["attachments"]> = [];
  for (const { name, type, sha256 } of payload.attachments ?? []) {
    const stored = await app.read().one("Attachment", { id: sha256 });
    if (!stored || sha256Hex(stored.content) !== sha256) return undefined;
    attachments.push({ name, type, content: stored.content });
  }
  const { inReplyTo } = revision.context;
  const thread = inReplyTo ? (await app.read().one("InboundMessage", { id: inReplyTo }))?.thread : undefined;
  // The same on every attempt, and it names the revision, so that a bounce can be tied to its draft.
  const messageId = `<${revision.id}@${payload.from.address.split("@")[1]}>`;
  return { ...payload, attachments, messageId, inReplyTo: thread?.at(-1), references: thread };
}
