// The server reads its own Record back, round and round, a little at a time.
import { after, DAY, SECOND } from "@/lib/contract/duration";
import { log } from "@/lib/platform/log";
import { ProofError } from "@/lib/proof/proof-error";
import type { Frontier } from "@/lib/proof/tree";
import { repeatWhileIdle } from "@/lib/platform/while-idle";
import { clearAlarm, raiseAlarm } from "../alarms/raise-alarm";
import { SYSTEM } from "../directory/caller";
import type { Installation } from "../installation";
import { ownerAddress, sendOwnMail } from "../notices/own-mail";
import { accept } from "../record/decision";
import { perform } from "../record/perform";
import { signedTree } from "../record/writer/head";
import { pause } from "../register/pause";
import { checkStretch } from "./check-stretch";

export const TAMPERED_ALARM = "record mismatch";

const STEP = 256;
const REST = 15 * SECOND;
const PACE = { longestMs: SECOND / 2, breathMs: 20 };
const TITLE = "The Record does not match its signature.";

/** Has the writer look at the head, so that a restore is noticed even while nothing else is happening. */
export async function noticeRestore(app: Installation): Promise<void> {
  const gather = () => Promise.resolve(() => accept(null));
  await app.writer.commit({ actorId: SYSTEM.id, fromAgent: false, gather });
}

/** One step, and more for as long as the process has nothing better to do. */
export async function checkRecord(app: Installation): Promise<void> {
  await noticeRestore(app);
  await repeatWhileIdle(() => checkStep(app), PACE);
}

/** Returns whether this round has further to go. */
export async function checkStep(app: Installation, step = STEP): Promise<boolean> {
  const cursor = await app.db.selfCheck.findFirstOrThrow();
  const now = app.clock.now();
  if (cursor.next === 0 && cursor.passedAt && cursor.passedAt <= now && now < after(cursor.passedAt, REST))
    return false;
  const head = await app.db.head.findFirstOrThrow();
  if (head.size === 0) return false;
  let signed: Frontier;
  try {
    signed = signedTree(head, app.signer);
  } catch {
    await warnWithoutRecord(app);
    return false;
  }

  const from = cursor.next < head.size ? cursor.next : 0;
  const to = Math.min(head.size, from + step);
  const fault = await checkStretch(app, signed, from, to).catch((error: unknown) => {
    if (error instanceof ProofError) return error.message;
    throw error;
  });
  if (fault) await stopEverything(app, fault);
  const clean = !fault && (from === 0 || cursor.clean);
  const data = to < head.size ? { next: to, clean } : { next: 0, clean, passedAt: now };
  const { count } = await app.db.selfCheck.updateMany({ where: { next: cursor.next }, data });
  if (count === 1 && to === head.size && clean) await clearAlarm(app, TAMPERED_ALARM);
  return to < head.size;
}

/** Damage may be beyond repair, so an owner who ends the pause in spite of the alarm is not overruled. */
async function stopEverything(app: Installation, fault: string): Promise<void> {
  if (await app.read().one("Alarm", { id: TAMPERED_ALARM })) return;
  await perform(app, pause, SYSTEM, { reason: fault });
  await raiseAlarm(app, {
    name: TAMPERED_ALARM,
    title: TITLE,
    message: `${fault} Someone has changed the database directly, or it is damaged, so a pause was started. Download an export for your auditor before anything else.`,
    href: "/record/export",
  });
}

/**
 * The writer never extends a head that it did not sign, so nothing can leave; but nor can an alarm be stored.
 * The owner is mailed instead, once a day.
 */
async function warnWithoutRecord(app: Installation): Promise<void> {
  const text =
    "The Record's head is not the one that was signed. Nothing can be changed or sent until the database is restored from a backup.";
  log.error(text);
  const now = app.clock.now();
  const { count } = await app.db.selfCheck.updateMany({
    where: { OR: [{ clean: true }, { passedAt: null }, { passedAt: { lt: after(now, -DAY) } }] },
    data: { next: 0, clean: false, passedAt: now },
  });
  const address = await ownerAddress(app);
  if (count === 1 && address)
    await sendOwnMail(app, { to: [address], subject: `Countersign: ${TITLE}`, text });
}
