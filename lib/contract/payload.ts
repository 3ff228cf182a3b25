import { z } from "zod";
import { LIMITS, oversized } from "./limits";
import { currencyCode, fitsCurrency, positiveDecimal } from "./money";
import { emailAddress, line, prose } from "./text";

export const KINDS = ["email", "message", "payment", "tool"] as const;
export type Kind = (typeof KINDS)[number];

const encoder = new TextEncoder();

function withinTextLimit(text: string): boolean {
  const mostBytesPerUnit = 3;
  if (text.length * mostBytesPerUnit <= LIMITS.textBytes) return true;
  return text.length <= LIMITS.textBytes && encoder.encode(text).length <= LIMITS.textBytes;
}

const body = prose(LIMITS.requestBytes).refine(withinTextLimit, oversized("The limit is 500 KB of text"));

/** Any JSON object, up to the limit on text. */
export const jsonObject = z
  .record(z.string(), z.unknown())
  .refine((value) => withinTextLimit(JSON.stringify(value)), oversized("The limit is 500 KB of JSON"));

const attachment = z.strictObject({
  name: line(255),
  type: z.string().regex(/^[\w.+-]{1,100}\/[\w.+-]{1,100}$/, "Give a media type, like application/pdf"),
  content: z
    .string()
    .refine((text) => text.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(text), "Give it in base64")
    .describe("The file, in base64"),
});

function decodedSize(base64: string): number {
  return (base64.length / 4) * 3 - (base64.endsWith("==") ? 2 : base64.endsWith("=") ? 1 : 0);
}

const addresses = z.array(emailAddress);

const email = z
  .strictObject({
    kind: z.literal("email"),
    to: addresses.min(1, "Name at least one recipient"),
    cc: addresses.optional(),
    bcc: addresses.optional(),
    subject: line(998),
    text: body,
    html: body.optional(),
    attachments: z
      .array(attachment)
      .refine((files) => files.length <= LIMITS.attachments, oversized("The limit is 100 attachments"))
      .refine(
        (files) => files.reduce((sum, file) => sum + decodedSize(file.content), 0) <= LIMITS.attachmentBytes,
        oversized("The limit is 20 MB of attachments"),
      )
      .optional(),
  })
  .refine(
    ({ to, cc = [], bcc = [] }) => to.length + cc.length + bcc.length <= LIMITS.recipients,
    oversized("The limit is 50 recipients, with cc and bcc"),
  );

const message = z.strictObject({
  kind: z.literal("message"),
  channel: z.enum(["sms", "chat"]),
  to: line(254).describe("A phone number, or a chat handle like slack:U123"),
  text: body.regex(/\S/, "This cannot be blank"),
});

const payment = z
  .strictObject({
    kind: z.literal("payment"),
    payee: line(200),
    account: line(200),
    amount: positiveDecimal.describe("A decimal in a string, like 1200.50"),
    currency: currencyCode.describe("Three capital letters, like GBP"),
    reference: line(200),
  })
  .refine(fitsCurrency, { path: ["amount"], error: "It has more decimal places than the currency" });

export const toolName = z.string().regex(/^[\w.:/-]{1,200}$/, "Use up to 200 letters, digits and _ . : / -");

const tool = z.strictObject({ kind: z.literal("tool"), name: toolName, arguments: jsonObject });

/** An act as an agent proposes it. */
export const proposedPayload = z.discriminatedUnion("kind", [email, message, payment, tool]);
export type ProposedPayload = z.infer<typeof proposedPayload>;

export type Sender = { name: string; address: string };
export type AttachmentDigest = { name: string; type: string; size: number; sha256: string };

export type EmailPayload = Omit<z.infer<typeof email>, "attachments"> & {
  from: Sender;
  attachments?: AttachmentDigest[];
};
export type MessagePayload = z.infer<typeof message> & { from: Sender };
export type PaymentPayload = z.infer<typeof payment>;
export type ToolPayload = z.infer<typeof tool>;

/** An act as it is hashed, shown, approved and carried out. */
export type Payload = EmailPayload | MessagePayload | PaymentPayload | ToolPayload;
