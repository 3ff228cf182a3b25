import { mailboxPlace } from "@/lib/contract/inbound";
import { failure } from "@/lib/contract/outcome";
import { line } from "@/lib/contract/text";
import { isLoopback } from "@/lib/platform/loopback";
import { explainImapError, withMailbox } from "@/lib/platform/mail/imap-session";
import { seal } from "@/lib/platform/vault";
import { accept } from "../../record/decision";
import { defineVerb } from "../../record/verb";
import { reviewChannel, storeChannel } from "../channels/channel-changes";
import { channelSettings } from "../channels/channel-verbs";

/** Signs in first, so that only a mailbox that works is saved. A stored password is never sent to a new server. */
export const saveMailbox = defineVerb({
  name: "set up a mailbox",
  input: channelSettings
    .extend({ ...mailboxPlace.shape, password: line(1000) })
    .refine(({ host, security }) => security !== "none" || isLoopback(host), {
      path: ["security"],
      error: "A password goes to another machine only over TLS or STARTTLS",
    }),
  who: ["owner"],
  needsRecentSignIn: true,

  async prepare({ secrets }, { channelId, name, trustedServer, agentId, password, ...mailbox }) {
    try {
      await withMailbox({ ...mailbox, password }, () => Promise.resolve());
    } catch (error) {
      return failure("invalid", explainImapError(error));
    }
    const fields = { name, trustedServer, agentId, mailbox, password: seal(secrets, password) };
    return { ok: true, value: { channelId, fields } };
  },

  facts: (read, { channelId, fields }) => reviewChannel(read, { channelId, ...fields }, "mailbox"),

  decide: (review, { fields }, now) =>
    "outcome" in review ? review : accept(null, storeChannel(review.before, fields, now)),
});
