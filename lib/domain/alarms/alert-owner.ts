import { log } from "@/lib/platform/log";
import { SYSTEM } from "../directory/caller";
import type { Installation } from "../installation";
import { ownerAddress, sendOwnMail } from "../notices/own-mail";
import { perform } from "../record/perform";
import { finishAlert, takeAlert } from "./alarm-verbs";

/** Logs an alarm and mails the owner, if that is due. It needs neither the Door nor the worker, and never throws. */
export async function alertOwner(app: Installation, name: string): Promise<void> {
  try {
    const taken = await perform(app, takeAlert, SYSTEM, { name });
    if (!taken.ok || !taken.value) return;
    const { title, message, href } = taken.value;
    log.error({ alarm: name, cause: message }, title);
    const address = await ownerAddress(app);
    if (!address) return;
    const { outcome } = await sendOwnMail(app, {
      to: [address],
      subject: `Countersign: ${title}`,
      text: [title, message, app.settings.appUrl + (href ?? "/")].filter(Boolean).join("\n\n"),
    });
    // Only mail that may have left counts as told. With no server, the outbox has it.
    if (outcome !== "unsent" && outcome !== "refused") await perform(app, finishAlert, SYSTEM, { name });
  } catch (err) {
    log.error({ err, alarm: name }, "The owner could not be alerted");
  }
}

/** Sends each alert that did not get out, and those of alarms that a verb raised in its own commit. */
export async function alertOwnerAgain(app: Installation): Promise<void> {
  const due = await app.db.alarm.findMany({ where: { alertAt: { lte: app.clock.now() } } });
  await Promise.all(due.map(({ id }) => alertOwner(app, id)));
}
