import { log } from "@/lib/platform/log";
import { SYSTEM } from "../directory/caller";
import type { Installation } from "../installation";
import { perform } from "../record/perform";
import { endAlarm, type NewAlarm, startAlarm } from "./alarm-verbs";
import { alertOwner } from "./alert-owner";

/**
 * Shows a banner until the alarm is cleared, and tells the owner once, however often it is raised meanwhile.
 * The log has it even when the database cannot take it.
 */
export async function raiseAlarm(app: Installation, alarm: NewAlarm): Promise<void> {
  const raised = await perform(app, startAlarm, SYSTEM, alarm);
  if (!raised.ok) log.error({ alarm: alarm.name, cause: alarm.message }, alarm.title);
  else if (raised.value) await alertOwner(app, alarm.name);
}

/** Costs nothing when the alarm is not raised, so call it after every success. */
export async function clearAlarm(app: Installation, name: string): Promise<void> {
  await perform(app, endAlarm, SYSTEM, { name });
}
