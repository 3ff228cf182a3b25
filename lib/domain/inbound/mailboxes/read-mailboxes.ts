// The cursor moves only after a message is committed, and a message that comes twice is taken once. So a crash,
// or two processes at one mailbox, can neither lose nor double anything.
import { after, HOUR, MINUTE, SECOND } from "@/lib/contract/duration";
import type { MailboxPlace } from "@/lib/contract/inbound";
import { LIMITS } from "@/lib/contract/limits";
import { log } from "@/lib/platform/log";
import { explainImapError, withMailbox } from "@/lib/platform/mail/imap-session";
import { unseal } from "@/lib/platform/vault";
import { clearAlarm, raiseAlarm } from "../../alarms/raise-alarm";
import type { Installation } from "../../installation";
import { type Row, typed } from "../../record/rows";
import type { Channel } from "../channels/channel-changes";
import { type MailOptions, takeMail } from "../take-mail";

export const LOOK_EVERY = 20 * SECOND;
const LEASE = 2 * MINUTE;
const MESSAGES_A_LOOK = 50;
const ALARM_AFTER = 10 * MINUTE;
/** One sender's broken DNS holds up the mail behind it for no longer than this. */
const PATIENCE = HOUR;

type Cursor = Row<"MailboxCursor">;
type Look = { fault?: string; more?: boolean };

/** Looks in each mailbox that is due, unless another process has just done so. */
export async function readMailboxes(
  app: Installation,
  options: Pick<MailOptions, "resolver"> = {},
): Promise<void> {
  const { db } = app;
  const rows = await db.channel.findMany({ where: { password: { not: null } } });
  const ids = rows.map(({ id }) => id);
  for (const { id } of await db.mailboxCursor.findMany({ where: { id: { notIn: ids } } })) {
    await clearAlarm(app, alarmName(id));
    await db.mailboxCursor.deleteMany({ where: { id } });
  }
  await Promise.all(rows.map((row) => readIfDue(app, typed("Channel", row), options)));
}

async function readIfDue(app: Installation, channel: Channel, options: MailOptions): Promise<void> {
  const { id, mailbox } = channel;
  const began = app.clock.now();
  await app.db.mailboxCursor.createMany({ data: { id, nextAt: began }, skipDuplicates: true });
  const [cursor] = await app.db.mailboxCursor.updateManyAndReturn({
    where: { id, nextAt: { lte: began } },
    data: { nextAt: after(began, LEASE) },
  });
  if (!cursor || !mailbox) return;
  const failingSince = cursor.failingSince ?? began;
  const lastTry = began >= after(failingSince, PATIENCE);
  const { fault = null, more } = await look(app, channel, mailbox, cursor, { ...options, lastTry }).catch(
    (error: unknown): Look => ({ fault: explainImapError(error) }),
  );
  const now = app.clock.now();
  const nextAt = more ? now : after(now, LOOK_EVERY);
  await app.db.mailboxCursor.updateMany({
    where: { id },
    data: fault ? { nextAt, fault, failingSince } : { nextAt, fault, failingSince: null, checkedAt: now },
  });
  if (!fault) return clearAlarm(app, alarmName(id));
  if (now < after(failingSince, ALARM_AFTER)) return;
  const title = `The mailbox ${channel.name} cannot be read.`;
  await raiseAlarm(app, { name: alarmName(id), title, message: fault, href: "/connections/inbound" });
}

async function look(
  app: Installation,
  channel: Channel,
  mailbox: MailboxPlace,
  cursor: Cursor,
  options: MailOptions,
): Promise<Look> {
  const password = unseal(app.secrets, channel.password ?? "");
  return withMailbox({ ...mailbox, password }, async (folder) => {
    const place = JSON.stringify([mailbox.host, mailbox.user, mailbox.folder, folder.uidValidity]);
    const advance = (uid: number): Promise<unknown> =>
      app.db.mailboxCursor.updateMany({ where: { id: channel.id }, data: { place, lastUid: uid } });
    // A new or renumbered folder is read from when the channel was opened: older mail is not for the agents.
    const last =
      place === cursor.place ? Number(cursor.lastUid) : await folder.lastUidBefore(channel.createdAt);
    if (place !== cursor.place) await advance(last);
    const uids = await folder.uidsAfter(last);
    for (const uid of uids.slice(0, MESSAGES_A_LOOK)) {
      const message = await folder.fetch(uid, LIMITS.requestBytes);
      const fault =
        message && (await take(app, channel, message.raw, { ...options, oversized: message.oversized }));
      if (fault) return { fault };
      await advance(uid);
    }
    return { more: uids.length > MESSAGES_A_LOOK };
  });
}

/** Says why a message could not be taken, so that a fault of ours is not blamed on the mail server. */
async function take(
  app: Installation,
  channel: Channel,
  raw: Buffer,
  options: MailOptions,
): Promise<string | undefined> {
  try {
    const taken = await takeMail(app, channel, raw, options);
    return taken.ok ? undefined : taken.message;
  } catch (err) {
    log.error({ err, channel: channel.id }, "A message could not be taken from a mailbox");
    return "Countersign could not take in the next message. Its log says why.";
  }
}

function alarmName(channelId: string): string {
  return `mailbox ${channelId}`;
}
