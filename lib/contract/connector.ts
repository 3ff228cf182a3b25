import { z } from "zod";
import { label, line } from "./text";

export type ConnectorKind = "smtp" | "webhook" | "mcp";

export type AttemptOutcome = "sent" | "outbox" | "unsent" | "refused" | "changed" | "unknown" | "lapsed";

/** `absent` settles that nothing happened. `unseen` was too soon to: the request could still have been on its way. */
export type AttemptFinding = "found" | "absent" | "unseen" | "unavailable";

export type HookTry = { at: string; result: string };

/** An empty field of a form is no answer. */
export function orBlank<T extends z.ZodType>(schema: T): z.ZodPreprocess<z.ZodOptional<T>> {
  return z.preprocess((value) => (value === "" ? undefined : value), schema.optional());
}

export const webAddress = z
  .url({ protocol: /^https?$/, error: "Give a web address, like https://example.com/countersign" })
  .max(2000);

export const signingSecret = z
  .string()
  .trim()
  .regex(/^whsec_(?:[A-Za-z0-9+/]{4}){8,22}(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/, {
    error: "Give whsec_ followed by at least 32 characters of base64, or leave it blank",
  });

/** When an existing connector is changed, a blank address keeps the one that is stored. */
export const webhookEntry = z.strictObject({
  name: label(60),
  url: orBlank(webAddress),
  looksUp: z.boolean().default(false),
  /** Blank means the same as `url`. */
  lookUpUrl: orBlank(webAddress),
  /** Blank has one made. */
  secret: orBlank(signingSecret),
  allowPrivate: z.boolean().default(false),
  deduplicates: z.boolean().default(false),
});

export const MAIL_SECURITY = ["starttls", "tls", "none"] as const;

export const mailServerEntry = z.strictObject({
  host: label(253).regex(/^[\w.-]+$/, "Give only the server's name, like smtp.example.com"),
  port: z.coerce.number<string | number>().int().min(1).max(65_535),
  security: z.enum(MAIL_SECURITY),
  user: orBlank(label(254)),
  password: orBlank(line(1000)),
});
