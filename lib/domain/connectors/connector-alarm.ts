// These ride in the commit that records the cause, so a healthy connector costs no commit of its own.
import { endAlarm, startAlarm } from "../alarms/alarm-verbs";
import { SMTP_CONNECTOR } from "../door/act";
import type { Effect } from "../record/effects";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";

const ITSELF = { role: "system", id: "system" } as const;

export type ConnectorAlarm = { connector: string; name: string; raised: Row<"Alarm"> | undefined };

export async function readConnectorAlarm(read: Read, connector: string): Promise<ConnectorAlarm> {
  const name = `connector ${connector}`;
  return { connector, name, raised: await read.one("Alarm", { id: name }) };
}

/** It gives no reason, since a reason can name a recipient and an alarm is not erased with the draft. */
export function connectorFails({ connector, name, raised }: ConnectorAlarm, now: Date): readonly Effect[] {
  const mail = connector === SMTP_CONNECTOR;
  const alarm = {
    name,
    title: `${mail ? "The mail server" : `The connector ${connector}`} is failing.`,
    message: "Test it to see why. What certainly did not leave is tried again until its approval runs out.",
    href: mail ? "/connections/mail" : "/connections",
    dismissible: true,
  };
  return startAlarm.decide(raised, alarm, now, ITSELF).effects;
}

export function connectorWorks({ name, raised }: ConnectorAlarm, now: Date): readonly Effect[] {
  return endAlarm.decide(raised, { name }, now, ITSELF).effects;
}
