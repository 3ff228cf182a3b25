import { randomUUID } from "node:crypto";
import type { Mail } from "@/lib/platform/mail/compose-mail";
import { type MailResult, sendMail } from "@/lib/platform/mail/send-mail";
import { isEmail, splitIdentity } from "../directory/identity";
import { mailServerUrl, putInOutbox } from "../dispatch/mail-server";
import type { Installation } from "../installation";

type OwnMail = Pick<Mail, "to" | "subject" | "text" | "attachments"> & {
  /** It holds a credential, so it must never be left in the outbox. */
  secret?: boolean;
};

export async function ownerAddress(app: Installation): Promise<string | undefined> {
  return (await app.read().one("Person", { kind: "owner" }))?.identities.find(isEmail);
}

/** Countersign's own mail: sign-in links, notices and alarms. It is no agent's draft, and does not pass the Door. */
export async function sendOwnMail(
  app: Installation,
  { secret, ...content }: OwnMail,
): Promise<MailResult | { outcome: "no_server" }> {
  const { domain } = splitIdentity((await ownerAddress(app)) ?? "countersign@localhost");
  const id = randomUUID();
  const from = { name: "Countersign", address: `countersign@${domain}` };
  const mail = { ...content, from, messageId: `<${id}@${domain}>`, automatic: true };
  const url = await mailServerUrl(app);
  if (url) return sendMail(url, mail);
  if (!secret) await putInOutbox(app, `notice-${id}`, mail);
  return { outcome: "no_server" };
}
