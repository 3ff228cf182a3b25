import type { ImapFlow } from "imapflow";
import { after, DAY } from "@/lib/contract/duration";
import type { MailboxPlace } from "@/lib/contract/inbound";
import { OperatorError } from "../operator-error";

const TIMEOUT_MS = 15_000;

export type Folder = {
  /** When it changes, every UID has changed its meaning. */
  uidValidity: string;
  /** The UID after which all that arrived from `time` on is found. */
  lastUidBefore(time: Date): Promise<number>;
  /** In rising order. */
  uidsAfter(uid: number): Promise<number[]>;
  /** Nothing if it has been deleted, and only its headers if it is larger than `mostBytes`. */
  fetch(uid: number, mostBytes: number): Promise<{ raw: Buffer; oversized: boolean } | undefined>;
};

/** Opens a folder read-only, so nothing in it is moved, deleted or marked as read. */
export async function withMailbox<T>(
  { host, port, security, user, password, folder }: MailboxPlace & { password: string },
  work: (folder: Folder) => Promise<T>,
): Promise<T> {
  // It needs pino, which Next would reach through a link that `npm pack` drops.
  const { ImapFlow: Client } = await import(/* turbopackIgnore: true */ "imapflow");
  const client = new Client({
    host,
    port,
    secure: security === "tls",
    doSTARTTLS: security === "starttls",
    auth: { user, pass: password },
    logger: false,
    disableAutoIdle: true,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: 4 * TIMEOUT_MS,
  });
  // The command that was under way fails too, and says why.
  client.on("error", () => {});
  try {
    await client.connect();
    const { uidValidity, uidNext } = await client.mailboxOpen(folder, { readOnly: true });
    return await work({ uidValidity: String(uidValidity), ...readerOf(client, uidNext) });
  } finally {
    client.close();
  }
}

function readerOf(client: ImapFlow, uidNext: number): Omit<Folder, "uidValidity"> {
  async function search(query: Parameters<ImapFlow["search"]>[0]): Promise<number[]> {
    const uids = await client.search(query, { uid: true });
    if (!Array.isArray(uids)) throw new OperatorError("The mail server would not search the folder.");
    return uids.sort((a, b) => a - b);
  }
  // In IMAP a range that starts past the last message still holds the last message.
  const uidsAfter = async (last: number): Promise<number[]> =>
    (await search({ uid: `${last + 1}:*` })).filter((uid) => uid > last);

  return {
    uidsAfter,
    async lastUidBefore(time) {
      // A search knows only days, in the server's own zone, and an arrival time only seconds.
      const [first] = await search({ since: after(time, -DAY) });
      const recent = first ? await client.fetchAll(`${first}:*`, { internalDate: true }, { uid: true }) : [];
      return recent
        .filter(({ internalDate = time }) => new Date(internalDate).getTime() > time.getTime() - 1000)
        .reduce((lowest, { uid }) => Math.min(lowest, uid - 1), uidNext - 1);
    },
    async fetch(uid, mostBytes) {
      const sized = await client.fetchOne(String(uid), { size: true }, { uid: true });
      const oversized = Boolean(sized && (sized.size ?? 0) > mostBytes);
      const query = oversized ? { headers: true } : { source: true };
      const message = await client.fetchOne(String(uid), query, { uid: true });
      const raw = message && (message.source ?? message.headers);
      if (raw) return { raw, oversized };
      // A lost connection gives no message either, and must not be taken for a deletion.
      if ((await search({ uid: String(uid) })).length === 0) return undefined;
      throw new OperatorError("The mail server would not hand over a message.");
    },
  };
}

/** In our own words, since a server's can repeat the password. */
export function explainImapError(error: unknown): string {
  if (error instanceof OperatorError) return error.message;
  const { code, authenticationFailed, mailboxMissing, tlsFailed } = Object(error) as Record<string, unknown>;
  if (authenticationFailed) return "The mail server did not accept this user name and password.";
  if (mailboxMissing) return "The mailbox has no folder of that name.";
  const cause = typeof code === "string" ? code : "";
  if (tlsFailed || /CERT|SSL|TLS/.test(cause))
    return "No secure connection could be made. Check the port, the kind of security and the certificate.";
  return `The mailbox could not be read${cause && ` (${cause})`}. Check the server's name and port.`;
}
