import { LIMITS } from "@/lib/contract/limits";
import { failure, type Outcome } from "@/lib/contract/outcome";
import { storable } from "@/lib/contract/text";
import { authenticateSender, type SenderOptions } from "@/lib/platform/mail/authenticate-sender";
import { classifyMail } from "@/lib/platform/mail/classify-mail";
import { type IncomingMail, readMail } from "@/lib/platform/mail/read-mail";
import { sha256Hex } from "@/lib/proof/digest";
import { broaden } from "../directory/identity";
import type { Installation } from "../installation";
import { perform } from "../record/perform";
import { type Arrival, fingerprintOf } from "./arrival";
import { asChannel } from "./channels/authenticate-channel";
import type { Channel } from "./channels/channel-changes";
import { keepContent, NO_CONTENT, threadOf } from "./mail-content";
import { asksToStop } from "./opt-out";
import { haveWrittenTo } from "./own-mail-reports";
import { receiveMessage } from "./receive-message";

export type MailOptions = Pick<SenderOptions, "resolver"> & {
  /** Turn the sender away if their key still cannot be looked up, instead of answering `unavailable`. */
  lastTry?: boolean;
  /** Only its headers are given, because the whole is past the limit. */
  oversized?: boolean;
};

const NO_SENDER = "no single sender";

/** A whole message, exactly as it came. */
export async function takeMail(
  app: Installation,
  channel: Channel,
  raw: Uint8Array,
  options: MailOptions = {},
): Promise<Outcome<null>> {
  const arrival = await readArrival(app, channel, raw, options);
  if (!arrival)
    return failure("unavailable", "A sender's signing key could not be looked up. Try again later.");
  return perform(app, receiveMessage, asChannel(channel), arrival);
}

async function readArrival(
  app: Installation,
  channel: Channel,
  raw: Uint8Array,
  { resolver, lastTry, oversized }: MailOptions,
): Promise<Arrival | undefined> {
  const mail = await readMail(raw).catch(() => undefined);
  const from = mail?.from?.address ?? "";
  const claimed = {
    medium: "email" as const,
    // An address that had to be changed to be stored must not pass for the one it has become.
    from: from && storable(from) === from ? from : NO_SENDER,
    doubt: "It was not checked.",
    // Each hop adds headers, so the bytes name only mail that has no id.
    fingerprint: mail?.messageId
      ? fingerprintOf(from, mail.messageId, mail.subject, mail.text)
      : sha256Hex(raw),
    refersTo: mail ? threadOf(mail).reverse() : [],
  };
  if (!mail) return { ...claimed, kind: "unreadable", reason: "It has too many parts or headers." };
  if (oversized) return { ...claimed, kind: "unreadable", reason: "The limit is 30 MB." };
  if (mail.attachments.length > LIMITS.attachments)
    return { ...claimed, kind: "unreadable", reason: `The limit is ${LIMITS.attachments} attachments.` };

  const sort = classifyMail(mail);
  if (sort.kind === "bounce" || sort.kind === "abuse-report") {
    const report = { ...claimed, refersTo: sort.originalMessageId ? [sort.originalMessageId] : [] };
    return sort.kind === "bounce"
      ? { ...report, kind: "bounce", failures: sort.failures }
      : { ...report, kind: "complaint", recipients: sort.recipients };
  }

  const read = app.read();
  const optOut = asksToStop(mail.subject, mail.text);
  const personId = (await read.one("Identity", { id: claimed.from }))?.personId;
  // A stranger's mail costs no DNS query, which would be an answer of a kind.
  const matters =
    (personId && sort.kind === "message") || (optOut && (await haveWrittenTo(read, claimed.from)));
  const trustedServerId = channel.trustedServer ?? undefined;
  const check = matters ? await authenticateSender(raw, { trustedServerId, resolver }) : undefined;
  if (check?.authenticated === false && check.temporary && !lastTry) return undefined;
  const doubt = check?.authenticated ? undefined : storable(check?.reason ?? claimed.doubt);
  if (sort.kind === "auto-reply") return { ...claimed, doubt, kind: "automatic", optOut };

  const to = await findAgents(app, channel, mail);
  const content = personId && !doubt && to.length > 0 ? await keepContent(app, personId, mail) : NO_CONTENT;
  return { ...claimed, doubt, kind: "message", optOut, to, content };
}

/** The agents that the sender named and those it was delivered to or, with neither, the channel's own. */
async function findAgents(
  app: Installation,
  channel: Channel,
  mail: IncomingMail,
): Promise<{ agentId: string; blindCopy: boolean }[]> {
  const agents = await app.db.agent.findMany({
    select: { id: true, address: true },
    where: { retired: false },
  });
  function among(addresses: string[]): typeof agents {
    const plausible = addresses.filter(({ length }) => length <= 254);
    const given = new Set([...plausible, ...plausible.map(broaden)]);
    return agents.filter(({ address }) => given.has(address));
  }
  const named = among([...mail.to, ...mail.cc].map(({ address }) => address));
  const delivered = among(mail.deliveredTo).filter((agent) => !named.includes(agent));
  const unnamed =
    named.length + delivered.length > 0 ? delivered : agents.filter(({ id }) => id === channel.agentId);
  return [...named, ...unnamed].map((agent) => ({ agentId: agent.id, blindCopy: !named.includes(agent) }));
}
