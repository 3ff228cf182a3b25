import { Readable } from "node:stream";
import type { SentMessageInfo } from "nodemailer/lib/smtp-connection";
import { composeMail, type Mail } from "./compose-mail";
import { explainSmtpError, refuseInput, type MailFailure } from "./explain-smtp-error";
import { parseSmtpUrl, type SmtpServer } from "./parse-smtp-url";
import { withSmtpSession, type SmtpOptions } from "./smtp-session";
import { toWireAddress } from "./wire-address";

export type { Mail };

/** `sent` with a `rejected` list has reached everyone in `accepted`: never send it again. */
export type MailResult =
  | { outcome: "sent"; reply: string; accepted: string[]; rejected: { address: string; reply: string }[] }
  | MailFailure;

const CHUNK_BYTES = 64 * 1024;

/** Makes one attempt, and says whether the mail left, certainly did not, or may have. Never throws. */
export async function sendMail(smtpUrl: string, mail: Mail, options: SmtpOptions = {}): Promise<MailResult> {
  try {
    const server = parseSmtpUrl(smtpUrl);
    const recipients = [...new Set([...mail.to, ...(mail.cc ?? []), ...(mail.bcc ?? [])])];
    if (recipients.length === 0) return { outcome: "refused", reason: "The message has no recipient." };
    const envelope = {
      from: toWireAddress(mail.from.address),
      to: [...new Set(recipients.map(toWireAddress))],
    };
    const result = await transmit(server, options, envelope, await composeMail(mail));
    return "outcome" in result ? result : toReceipt(result, recipients);
  } catch (error) {
    return refuseInput(error);
  }
}

/** Connects, secures and signs in as `sendMail` would, and sends nothing. Never throws. */
export async function checkMailServer(
  smtpUrl: string,
  options: SmtpOptions = {},
): Promise<{ ok: true; encrypted: boolean } | { ok: false; reason: string }> {
  let server: SmtpServer | undefined;
  try {
    server = parseSmtpUrl(smtpUrl);
    return await withSmtpSession(server, { timeoutMs: 15_000, ...options }, async (connection) => ({
      ok: true,
      encrypted: connection.secure,
    }));
  } catch (error) {
    return {
      ok: false,
      reason: (server ? explainSmtpError(error, server, false) : refuseInput(error)).reason,
    };
  }
}

/**
 * Nodemailer reports a hang before the message and a hang after it alike. It reads the body only once
 * the server has agreed to DATA, and writes the closing dot only at the body's end; without that dot a
 * server discards the message. So whether the last chunk was taken tells the two apart.
 */
async function transmit(
  server: SmtpServer,
  options: SmtpOptions,
  envelope: { from: string; to: string[] },
  message: Buffer,
): Promise<SentMessageInfo | MailFailure> {
  let taken = 0;
  const body = new Readable({
    read(): void {
      const chunk = message.subarray(taken, taken + CHUNK_BYTES);
      taken += chunk.length;
      this.push(chunk.length > 0 ? chunk : null);
    },
  });
  try {
    return await withSmtpSession(
      server,
      options,
      (connection) =>
        new Promise<SentMessageInfo>((resolve, reject) =>
          connection.send({ ...envelope, size: message.length }, body, (error, info) =>
            error ? reject(error) : resolve(info),
          ),
        ),
    );
  } catch (error) {
    return explainSmtpError(error, server, taken === message.length);
  }
}

/** Names each recipient as the caller wrote them, not as the wire did. */
function toReceipt(info: SentMessageInfo, recipients: string[]): MailResult {
  const refusals = new Map(info.rejectedErrors?.map((error) => [error.recipient, error.response ?? ""]));
  const answers = recipients.map((address) => ({ address, reply: refusals.get(toWireAddress(address)) }));
  return {
    outcome: "sent",
    reply: info.response,
    accepted: answers.filter(({ reply }) => reply === undefined).map(({ address }) => address),
    rejected: answers.flatMap(({ address, reply }) => (reply === undefined ? [] : [{ address, reply }])),
  };
}
