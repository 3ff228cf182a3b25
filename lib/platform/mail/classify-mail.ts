import {
  readDescribedFailures,
  readReportedFailures,
  reportField,
  type FailedRecipient,
} from "./read-failures";
import { headerValues, readMailboxes, readMessageIds, type IncomingMail } from "./read-mail";

/**
 * Anyone can write a bounce or a report. Act on one only if its `originalMessageId` is one of ours, and
 * only for addresses to which that message went.
 */
export type MailClass =
  | { kind: "bounce"; failures: FailedRecipient[]; originalMessageId?: string }
  | { kind: "abuse-report"; recipients: string[]; originalMessageId?: string }
  /** Any other mail written by a machine in answer, read receipts included. Never answer it. */
  | { kind: "auto-reply" }
  | { kind: "message" };

/** Many auto-responders leave out Auto-Submitted, and give themselves away otherwise. */
const AUTOMATIC_HEADERS: Record<string, RegExp> = {
  "auto-submitted": /^(?!no\b)\w/i,
  "x-autoreply": /^(?!no\b)/i,
  "x-autorespond": /^/,
  "x-apple-action": /^vacation/i,
  "x-auto-response-suppress": /^all\b/i,
  precedence: /^auto[_-]reply/i,
  "return-path": /^<\s*>/,
  "content-type": /^multipart\/report\b/i,
};
const AUTOMATIC_SUBJECT =
  /^(?:auto(?:matic)?[ -]?(?:reply|response)|out of (?:the )?office(?: auto ?reply)?|automatische antwort|abwesenheitsnotiz|réponse automatique|respuesta automática|risposta automatica|automatisch antwoord|自動応答) ?[:：]/i;

export function classifyMail(mail: IncomingMail): MailClass {
  // A colleague may attach a bounce to a question: a report's parts count only in a report.
  const isReport = /^multipart\/report\b/i.test(headerValues(mail, "content-type")[0] ?? "");
  const feedback = isReport ? partText(mail, /^message\/feedback-report$/) : "";
  if (/^(?:abuse|fraud|virus|other|opt-out)\b/i.test(reportField(feedback, "feedback-type") ?? "")) {
    const named = reportField(feedback, "original-rcpt-to") ?? reportField(originalHeaders(mail), "to") ?? "";
    const recipients = readMailboxes(named).map(({ address }) => address);
    return { kind: "abuse-report", recipients, originalMessageId: originalMessageId(mail) };
  }
  const failures = findFailures(mail, isReport);
  if (failures) return { kind: "bounce", failures, originalMessageId: originalMessageId(mail) };
  return { kind: isAutomatic(mail) ? "auto-reply" : "message" };
}

function findFailures(mail: IncomingMail, isReport: boolean): FailedRecipient[] | undefined {
  // Read from the header, since a mail system's name often has no domain.
  const from = headerValues(mail, "from")[0] ?? "";
  const isDaemon = /(?:^|[<\s])mailer-daemon(?:[@>\s]|$)/i.test(from);
  const isPostmaster = /(?:^|[<\s])postmaster@/i.test(from) && isAutomatic(mail);
  if (!isReport && !isDaemon && !isPostmaster && headerValues(mail, "x-failed-recipients").length === 0) {
    return undefined;
  }
  const reported = readReportedFailures(partText(mail, /^message\/(?:global-)?delivery-status$/));
  if (reported) return reported.length > 0 ? reported : undefined;
  const described = readDescribedFailures(mail);
  const isOtherReport = mail.attachments.some(({ type }) =>
    /^message\/(?:disposition-notification|feedback-report)$/.test(type),
  );
  return !isOtherReport && (described.length > 0 || isDaemon || isReport) ? described : undefined;
}

function isAutomatic(mail: IncomingMail): boolean {
  const marked = Object.entries(AUTOMATIC_HEADERS).some(([name, sign]) =>
    headerValues(mail, name).some((value) => sign.test(value)),
  );
  return marked || AUTOMATIC_SUBJECT.test(mail.subject);
}

function originalMessageId(mail: IncomingMail): string | undefined {
  const quoted = reportField(originalHeaders(mail), "message-id") ?? reportField(mail.text, "message-id");
  return readMessageIds(quoted)[0] ?? mail.inReplyTo ?? mail.references.at(-1);
}

function originalHeaders(mail: IncomingMail): string {
  const original = partText(mail, /^(?:message\/(?:rfc822|global|global-headers)|text\/rfc822-headers)$/);
  return original.trimStart().split(/\r?\n\r?\n/, 1)[0] ?? "";
}

function partText({ attachments }: IncomingMail, type: RegExp): string {
  return new TextDecoder().decode(attachments.find((part) => type.test(part.type))?.content);
}
