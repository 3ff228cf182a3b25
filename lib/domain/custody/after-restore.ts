import { startAlarm } from "../alarms/alarm-verbs";
import { settle } from "../dispatch/settle";
import { readHeld } from "../drafts/move-draft";
import { accept } from "../record/decision";
import { entry } from "../record/effects";
import type { Restored } from "../record/writer/anchor";
import type { Command } from "../record/writer/command";
import { pause } from "../register/pause";

export const RESTORED_ALARM = "restored";

const SYSTEM = { role: "system", id: "system" } as const;
const PARKED = "It was about to leave when this copy of Countersign was made, so it may have left since.";

/** The writer commits this before anything else, once it finds that the database has been put back. */
export function afterRestore({ lostFrom }: Restored): Command {
  return {
    actorId: SYSTEM.id,
    fromAgent: false,
    async gather(read) {
      const [company] = await read.all("Company", {});
      const unsent = [
        ...(await read.all("Draft", { state: "cleared" })),
        ...(await read.all("Draft", { state: "sending" })),
      ];
      const held = await Promise.all(unsent.map(({ id }) => readHeld(read, id)));
      const raised = await read.one("Alarm", { id: RESTORED_ALARM });
      const { now } = read;
      const alarm = {
        name: RESTORED_ALARM,
        title: "Countersign was restored from a copy.",
        message: explain(unsent.length, lostFrom),
        href: "/attention",
        dismissible: true,
      };
      const reason = "Countersign was restored from a copy.";
      return () =>
        accept(null, [
          entry("record.restored", { facts: { lostFrom, parked: unsent.length } }),
          ...(company ? pause.decide({ company, agent: undefined }, { reason }, now, SYSTEM).effects : []),
          ...startAlarm.decide(raised, alarm, now, SYSTEM).effects,
          ...held.flatMap((one) => settle(one!, { state: "unknown", reason: PARKED }, now).effects),
        ]);
    },
  };
}

function explain(parked: number, lostFrom: number | undefined): string {
  return [
    lostFrom === undefined
      ? "Whatever happened after the copy was made is not here."
      : `The Record once had ${lostFrom} entries, and no longer has all of those.`,
    parked > 0 && `Drafts that were about to leave are parked, because they may have left since: ${parked}.`,
    "A waiting draft may also have been approved and sent already. Repeat any later offboarding, revoked key,",
    "suppression or erasure, then end the pause. If nobody restored it, have the Record examined.",
  ]
    .filter(Boolean)
    .join(" ");
}
