import type { SMTPError } from "nodemailer/lib/smtp-connection";
import { messageOf } from "@/lib/contract/wording";
import type { SmtpServer } from "./parse-smtp-url";

export type MailFailure = {
  /** `unsent`: nothing happened and a retry may help. `refused`: nothing happened, for good. */
  outcome: "unsent" | "refused" | "unknown";
  reason: string;
};

const MAX_REASON = 1000;
const REFUSED_AT: Record<string, string> = {
  STARTTLS: "to encrypt the connection",
  AUTH: "the user name and password",
  MAIL: "the sender",
  RCPT: "every recipient",
  DATA: "the message",
};

/** `handedOver` says whether the line that ends the message may have left. */
export function explainSmtpError(thrown: unknown, server: SmtpServer, handedOver: boolean): MailFailure {
  const error: SMTPError = thrown instanceof Error ? thrown : new Error(String(thrown));
  const outcome = judge(error, handedOver);
  const cause = hidePassword(describe(error, server, outcome), server)
    .replace(/\s+/g, " ")
    .slice(0, MAX_REASON);
  const doubt = "The message was handed over but not confirmed, so it may have been delivered.";
  return { outcome, reason: outcome === "unknown" ? `${doubt} ${cause}` : cause };
}

function judge(error: SMTPError, handedOver: boolean): MailFailure["outcome"] {
  const code = error.responseCode ?? 0;
  const permanent = code >= 500 && code < 600;
  if (!handedOver) return permanent || isTooLarge(error) ? "refused" : "unsent";
  // A server that is shutting down says 421 whatever it was doing, even while queueing our message.
  if (error.command !== "DATA" || code === 421) return "unknown";
  if (permanent) return "refused";
  return code >= 400 && code < 500 ? "unsent" : "unknown";
}

/** Nodemailer holds the message against the server's announced SIZE without asking it. */
function isTooLarge(error: SMTPError): boolean {
  return error.code === "EMESSAGE" && error.command === "MAIL FROM";
}

function describe(error: SMTPError, { host, port }: SmtpServer, outcome: MailFailure["outcome"]): string {
  const server = `The mail server ${host}:${port}`;
  if (isTooLarge(error)) return `${server} does not take messages this large (${error.message} bytes).`;
  if (error.response) {
    if (outcome === "unknown") return `${server} said: ${error.response}`;
    const what = REFUSED_AT[error.command?.split(" ")[0] ?? ""] ?? "the connection";
    const replies = error.rejectedErrors?.map((each) => `${each.recipient}: ${each.response}`).join("; ");
    return `${server} refused ${what}${outcome === "unsent" ? " for now" : ""}: ${replies ?? error.response}`;
  }
  if (error.code === "ETIMEDOUT") return `${server} did not answer in time.`;
  if (error.syscall === "getaddrinfo") return `${server} was not found in the DNS.`;
  if (error.code === "ECONNREFUSED") return `${server} is not accepting connections.`;
  if (/certificate/i.test(error.message))
    return `${server} has a certificate that is not trusted: ${error.message}`;
  return `${server} could not be talked to: ${error.message || error.code}`;
}

/** Some servers quote the command that they refuse. */
function hidePassword(text: string, { login }: SmtpServer): string {
  if (!login) return text;
  const encoded = [`\0${login.user}\0${login.pass}`, login.pass].map((form) =>
    Buffer.from(form).toString("base64"),
  );
  return [...encoded, login.pass].reduce((hidden, secret) => hidden.replaceAll(secret, "[password]"), text);
}

/** For input that was turned down before any connection. */
export function refuseInput(error: unknown): MailFailure {
  return { outcome: "refused", reason: messageOf(error) };
}
