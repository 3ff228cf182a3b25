import { postedMessage } from "@/lib/contract/inbound";
import { failure, type Outcome, parseInput } from "@/lib/contract/outcome";
import { readCompany } from "../directory/company";
import { isEmail, normaliseIdentity } from "../directory/identity";
import type { Installation } from "../installation";
import { perform } from "../record/perform";
import { fingerprintOf } from "./arrival";
import { asChannel } from "./channels/authenticate-channel";
import type { Channel } from "./channels/channel-changes";
import { asksToStop } from "./opt-out";
import { receiveMessage } from "./receive-message";

/** A text or chat message. The channel vouches for a number or a handle, but never for an e-mail address. */
export async function takePosted(
  app: Installation,
  channel: Channel,
  given: unknown,
): Promise<Outcome<null>> {
  const posted = parseInput(postedMessage, given);
  if (!posted.ok) return posted;
  const { channel: medium, to, text, id } = posted.value;
  const read = app.read();
  const agent =
    (await read.one("Agent", { name: to })) ?? (await read.one("Agent", { address: to.toLowerCase() }));
  if (!agent || agent.retired) return failure("not_found", "to: No agent has this name or address.");
  const from = normaliseIdentity(posted.value.from, (await readCompany(read)).country) ?? posted.value.from;
  const isMail = medium === "email" || isEmail(from);
  return perform(app, receiveMessage, asChannel(channel), {
    kind: "message",
    medium,
    from,
    doubt: isMail ? "Mail must be posted whole, as message/rfc822, to show who sent it." : undefined,
    fingerprint: id && fingerprintOf(channel.id, from, id),
    refersTo: [],
    optOut: asksToStop("", text),
    to: [{ agentId: agent.id, blindCopy: false }],
    content: { subject: null, text, attachments: [], thread: [] },
  });
}
