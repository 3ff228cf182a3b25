import { headerValues, readMailboxes, type IncomingMail } from "./read-mail";

export type FailedRecipient = {
  address: string;
  /** The address itself is bad. A delay, a full mailbox or a refusal of our content or server is soft. */
  hard: boolean;
  /** The server is still trying. */
  delayed: boolean;
  /** An RFC 3463 code, such as 5.1.1. */
  status?: string;
  /** The far server's own words. */
  reason: string;
};

const MAX_REASON = 500;
const STATUS = /(?<![\d.])[45]\.\d{1,3}\.\d{1,3}(?!\.?\d)/g;
const BAD_ADDRESS = /^5\.(?:1\.(?:[1236]|10)|2\.1)$/;
/** Quota, size, the far system, routing loops and expiry, content, policy, and our own address. */
const OTHER_CAUSE = /^5\.(?:2\.[23]|3\.[1-5]|4\.[5-7]|[67]\.\d+|1\.[78])$/;
const OTHER_CAUSE_WORDS =
  /\b(?:quota|full|too large|spam|policy|blocked|b(?:lock|lack)list(?:ed)?|sender)\b/i;
const RECIPIENT_LINE = /^<?([^\s<>@:]+@[^\s<>@:]+)>?(?::|$)/;
const QUOTED_ORIGINAL =
  /^(?:-{2,20} ?(?:this is a copy|original message|below this line)|original message headers|received:|return-path:)/im;

/** The value of a `Name: value` line in a report or a quoted header block. */
export function reportField(block: string, name: string): string | undefined {
  const unfolded = block.replace(/\r?\n[ \t]+/g, " ");
  return new RegExp(`^${name}:(.*)`, "im").exec(unfolded)?.[1]?.trim();
}

/** Reads an RFC 3464 report. Undefined if it names nobody; empty if all whom it names were reached. */
export function readReportedFailures(report: string): FailedRecipient[] | undefined {
  const blocks = report.split(/\r?\n\r?\n/).filter((block) => /^final-recipient:/im.test(block));
  if (blocks.length === 0) return undefined;
  return blocks.flatMap((block) => {
    const typed = (name: string): string => (reportField(block, name) ?? "").replace(/^[\w-]+ ?;/, "").trim();
    // After forwarding, the original recipient is the one that we wrote to.
    const [recipient] = [typed("original-recipient"), typed("final-recipient")].flatMap(readMailboxes);
    const action = /^(?:failed|delayed)/i.exec(reportField(block, "action") ?? "failed")?.[0].toLowerCase();
    if (!recipient || !action) return [];
    return [
      judge(recipient.address, typed("diagnostic-code"), action === "delayed", reportField(block, "status")),
    ];
  });
}

/** Reads a notice in prose, where each failed address heads the lines that explain it. */
export function readDescribedFailures(mail: IncomingMail): FailedRecipient[] {
  const [notice = ""] = mail.text.split(QUOTED_ORIGINAL, 1);
  const explanations = new Map<string, string[]>();
  let current: string[] = [];
  for (const line of notice.split("\n")) {
    const [recipient] = readMailboxes(RECIPIENT_LINE.exec(line.trim())?.[1] ?? "");
    if (recipient) explanations.set(recipient.address, (current = []));
    current.push(line);
  }
  const declared = headerValues(mail, "x-failed-recipients")
    .flatMap(readMailboxes)
    .map(({ address }) => address);
  const addresses = new Set(declared.length > 0 ? declared : explanations.keys());
  const delayed = /^(?:warning|delayed|delivery delayed)\b|\(delay\)/i.test(mail.subject);
  const general = addresses.size === 1 ? notice : "";
  return [...addresses].map((address) =>
    judge(address, explanations.get(address)?.join(" ") ?? general, delayed),
  );
}

/** A hard bounce suppresses the address, so it takes a permanent code and no sign of another cause. */
function judge(address: string, explanation: string, delayed: boolean, declared = ""): FailedRecipient {
  const [stated] = declared.match(STATUS) ?? [];
  // Relays wrap the far server's code in a vague one of their own.
  const status = stated && !stated.endsWith(".0.0") ? stated : (explanation.match(STATUS)?.at(-1) ?? stated);
  const permanent = status ? status.startsWith("5") : /(?:^|[\s'])55[0-4][ -]/.test(explanation);
  const words = explanation.split(/\s+/).filter(Boolean);
  const prose = words.filter((word) => !word.includes("@")).join(" ");
  const otherCause = OTHER_CAUSE.test(status ?? "") || OTHER_CAUSE_WORDS.test(prose);
  const hard = !delayed && permanent && (BAD_ADDRESS.test(status ?? "") || !otherCause);
  return { address, hard, delayed, status, reason: words.join(" ").slice(0, MAX_REASON) };
}
