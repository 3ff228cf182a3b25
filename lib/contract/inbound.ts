import { z } from "zod";
import { agentName } from "./agent";
import { LIMITS, oversized } from "./limits";
import { PERSON_KINDS } from "./person";
import { id, instant, label, prose } from "./text";

const medium = z.enum(["sms", "chat", "email"]);
export type Medium = z.infer<typeof medium>;

export const channelEntry = z.strictObject({
  name: agentName,
  /** The name under which the company's own mail server writes Authentication-Results. */
  trustedServer: label(253)
    .toLowerCase()
    .regex(/^[\w.-]+$/, "Give the server's name alone, like mx.google.com")
    .optional(),
});

export const postedMessage = z.strictObject({
  channel: medium.describe("Mail is let in only as message/rfc822, since JSON cannot show who sent it"),
  from: label(254).describe("A phone number, or a handle like slack:U024BE7LH"),
  to: label(254).describe("The agent's name or address"),
  text: prose(LIMITS.requestBytes).refine(
    (text) => new TextEncoder().encode(text).length <= LIMITS.textBytes,
    oversized("The limit is 500 KB of text"),
  ),
  id: id.optional().describe("The provider's id for it, so that a redelivery is taken once"),
});

export const messageQuery = z.strictObject({
  cursor: z
    .string()
    .regex(/^\d{1,9}$/, "Give the nextCursor of an earlier answer")
    .optional()
    .describe("The nextCursor of the answer before"),
  limit: z.coerce.number().int().min(1).max(100).default(50).describe("The most messages in an answer"),
  wait: z.coerce.number().min(0).default(0).describe("Seconds to wait for a message, if there is none"),
});

export type InboundAttachment = { name: string; type: string; size: number; sha256: string };

export const messageView = z.strictObject({
  id: z.string().describe("Give it as a draft's inReplyTo"),
  channel: z.string().describe("email, sms or chat"),
  from: z.string().describe("The sender's identity in the Directory"),
  person: z.strictObject({ id: z.string(), name: z.string(), kind: z.enum(PERSON_KINDS) }),
  staff: z.boolean().describe("The sender is the owner or on the staff"),
  blindCopy: z.boolean().describe("The sender did not name this agent, so someone else may have sent it on"),
  subject: z.string().nullable(),
  text: z.string(),
  attachments: z.array(
    z.strictObject({
      name: z.string(),
      type: z.string(),
      size: z.int(),
      sha256: z.string(),
      url: z.string(),
    }),
  ),
  receivedAt: instant,
});
export type MessageView = z.infer<typeof messageView>;

export const messagePage = z.strictObject({
  messages: z.array(messageView),
  nextCursor: z.string().describe("Never null: keep it, to ask for what comes next"),
});
export type MessagePage = z.infer<typeof messagePage>;

export const turnAwayCause = z.enum([
  "stranger",
  "unauthenticated",
  "automatic",
  "unaddressed",
  "unreadable",
]);
export type TurnAwayCause = z.infer<typeof turnAwayCause>;

export const TURN_AWAY_WORDS: Record<TurnAwayCause, string> = {
  stranger: "Not in the Directory",
  unauthenticated: "The sender could not be confirmed",
  automatic: "An automatic reply",
  unaddressed: "Not addressed to an agent",
  unreadable: "Could not be read",
};

/** Where a mailbox is. Its password is kept apart, sealed. */
export const mailboxPlace = z.strictObject({
  host: label(253).regex(/^[\w.:-]+$/, "Give the server's name alone, like imap.example.com"),
  port: z.coerce.number().int().min(1).max(65_535),
  security: z.enum(["tls", "starttls", "none"]),
  user: label(254),
  folder: label(200).default("INBOX"),
});
export type MailboxPlace = z.infer<typeof mailboxPlace>;
