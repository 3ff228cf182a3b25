import { z } from "zod";
import { after, MINUTE } from "@/lib/contract/duration";
import { label, prose } from "@/lib/contract/text";
import { accept, decline } from "../record/decision";
import { entry, insert, remove, update } from "../record/effects";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";
import { defineVerb } from "../record/verb";

const ALERT_AGAIN = 5 * MINUTE;

const named = z.strictObject({ name: label(200) });

const alarm = named.extend({
  /** One sentence, which everyone who is signed in sees. */
  title: label(200),
  /** The cause and what to do, for the owner and auditors. */
  message: prose(2000).default(""),
  /** The page where it can be put right. */
  href: z.string().startsWith("/").optional(),
  /** For an event, where nothing will call `clearAlarm`: the owner dismisses it. */
  dismissible: z.boolean().default(false),
});
export type NewAlarm = z.input<typeof alarm>;

function readAlarm(read: Read, { name }: { name: string }): Promise<Row<"Alarm"> | undefined> {
  return read.one("Alarm", { id: name });
}

/** Answers whether it is new. One that is already raised only takes the latest words. */
export const startAlarm = defineVerb({
  name: "raise an alarm",
  input: alarm,
  who: ["system"],
  facts: readAlarm,
  decide(raised, { name, href = null, ...words }, now) {
    const { title, message } = words;
    if (raised) {
      const same = raised.title === title && raised.message === message;
      return accept(false, same ? [] : [update("Alarm", raised, { title, message })]);
    }
    return accept(true, [
      insert("Alarm", { id: name, href, ...words, raisedAt: now, alertAt: now }),
      entry("alarm.raised", { facts: {}, detail: { name, title, reason: message } }),
    ]);
  },
});

export const endAlarm = defineVerb({
  name: "clear an alarm",
  input: named,
  who: ["owner", "system"],
  facts: readAlarm,
  decide(raised, { name }, _now, caller) {
    if (!raised) return accept(null);
    if (caller.role === "owner" && !raised.dismissible) {
      return decline("wrong_state", "This alarm clears itself once its cause is put right.");
    }
    const told = entry("alarm.cleared", { facts: {}, detail: { name, title: raised.title } });
    return accept(null, [remove("Alarm", raised), told]);
  },
});

/** Gives an alert that is due to one process. If that one does not get it out, it falls due again. */
export const takeAlert = defineVerb({
  name: "start alerting the owner",
  input: named,
  who: ["system"],
  facts: readAlarm,
  decide(raised, _input, now) {
    if (!raised?.alertAt || raised.alertAt > now) return accept(null);
    return accept(raised, [update("Alarm", raised, { alertAt: after(now, ALERT_AGAIN) })]);
  },
});

export const finishAlert = defineVerb({
  name: "finish alerting the owner",
  input: named,
  who: ["system"],
  facts: readAlarm,
  decide: (raised) => accept(null, raised && [update("Alarm", raised, { alertAt: null })]),
});
