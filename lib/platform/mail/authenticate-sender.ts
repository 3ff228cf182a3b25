import { Resolver } from "node:dns/promises";
import type { DKIMResult, DNSResolver } from "mailauth";
import { messageOf } from "@/lib/contract/wording";
import { headerValues, readMail, type IncomingMail } from "./read-mail";
import { serverVouches } from "./read-server-verdict";

export type SenderOptions = {
  /**
   * The name under which our own mail server writes Authentication-Results, such as `mx.google.com`, or
   * `microsoft-365`. Set it only if that server stamps every message: otherwise the topmost is the sender's own.
   */
  trustedServerId?: string;
  resolver?: DNSResolver;
};

export type SenderCheck =
  | { authenticated: true; address: string; by: "dkim" | "server" }
  /** `temporary`: the DNS did not answer, so ask again later rather than turn the sender away. */
  | { authenticated: false; reason: string; temporary: boolean };

/** Fields that mailauth returns but leaves out of its types. */
type Signature = DKIMResult & {
  algo?: string;
  canonBodyLengthLimited?: boolean;
  signingHeaders?: { keys: string };
};

/** Each signature costs a DNS query and a pass over the body. */
const MAX_SIGNATURES = 10;
const MAX_HEADERS = 1000;
/** DKIM covers the lowest copy of a header, and readers show the topmost. */
const SINGLE_HEADERS = [
  "subject",
  "to",
  "cc",
  "reply-to",
  "message-id",
  "content-type",
  "content-transfer-encoding",
];

/**
 * Whether the domain in From stands behind this message, by an aligned DKIM signature or on our own
 * server's word. Pass the bytes exactly as they came. Never throws.
 */
export async function authenticateSender(
  raw: Uint8Array | string,
  { trustedServerId, resolver = resolveText }: SenderOptions = {},
): Promise<SenderCheck> {
  try {
    const mail = await readMail(raw);
    if (!mail.from) return failed("The message does not name exactly one sender.");
    const repeated = SINGLE_HEADERS.find((name) => headerValues(mail, name).length > 1);
    if (repeated) return failed(`The message has more than one ${repeated} header.`);

    const { address } = mail.from;
    const [topmost = ""] = headerValues(mail, "authentication-results");
    if (trustedServerId && serverVouches(topmost, trustedServerId, address.slice(address.indexOf("@") + 1))) {
      return { authenticated: true, address, by: "server" };
    }
    return await checkSignatures(Buffer.from(raw), mail, address, resolver);
  } catch (error) {
    return failed(`The message could not be read: ${messageOf(error)}`);
  }
}

async function checkSignatures(
  raw: Buffer,
  mail: IncomingMail,
  address: string,
  resolver: DNSResolver,
): Promise<SenderCheck> {
  const count = headerValues(mail, "dkim-signature").length;
  if (count === 0) return failed("The message is not signed, and no trusted server vouches for it.");
  if (count > MAX_SIGNATURES) return failed(`The message has more than ${MAX_SIGNATURES} signatures.`);
  if (mail.headers.length > MAX_HEADERS) return failed(`The message has more than ${MAX_HEADERS} headers.`);

  // It is large, and many installations take no mail in.
  const { dkimVerify } = await import("mailauth/lib/dkim/verify.js");
  const { headerFrom, headers, results } = await dkimVerify(raw, { resolver });
  // A malformed line ends the headers for our reader but not for mailauth, so that unsigned words put
  // there would be read as the body of a signed message.
  if (fieldNames(headers?.parsed ?? []) !== fieldNames(mail.headers)) {
    return failed("The message's headers are malformed.");
  }
  // mailauth judges alignment by its own reading of From, which must be ours.
  if (headerFrom.join().toLowerCase() !== address.toLowerCase()) {
    return failed("The message does not name exactly one sender.");
  }
  const aligned: Signature[] = results.filter(({ status }) => status.aligned);
  if (aligned.length === 0) return failed("The message is not signed by the sender's own domain.");
  if (aligned.some(isSound)) return { authenticated: true, address, by: "dkim" };
  if (aligned.some(({ status }) => status.result === "temperror")) {
    return {
      authenticated: false,
      reason: "The sender's signing key could not be looked up.",
      temporary: true,
    };
  }
  return failed("The sender's signature is wrong, weak or covers only part of the message.");
}

/** mailauth also passes SHA-1, a signature that leaves out From, and one that lets text be appended. */
function isSound({ status, algo = "", canonBodyLengthLimited, signingHeaders }: Signature): boolean {
  const signed = signingHeaders?.keys.split(":").map((key) => key.trim().toLowerCase()) ?? [];
  return (
    status.result === "pass" && /-sha256$/i.test(algo) && !canonBodyLengthLimited && signed.includes("from")
  );
}

/** Leaves out the `From sender date` line that an mbox puts first. */
function fieldNames(headers: { key: string }[]): string {
  return headers
    .map(({ key }) => key)
    .filter((key, at) => at > 0 || !/^from \S/.test(key))
    .join();
}

function resolveText(name: string): Promise<string[][]> {
  return new Resolver({ timeout: 2000, tries: 2 }).resolveTxt(name);
}

function failed(reason: string): SenderCheck {
  return { authenticated: false, reason, temporary: false };
}
