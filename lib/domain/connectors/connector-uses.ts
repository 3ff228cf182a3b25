import type { RegisterSettings } from "@/lib/contract/register";

const CHANNEL_WORDS = { payment: "payments", sms: "text messages", chat: "chat messages" };

/** What the Register has each connector carry out, by the connector's name. */
export function connectorUses({ connectors, actions }: RegisterSettings): Map<string, string[]> {
  const uses = new Map<string, string[]>();
  const note = (connector: string | undefined, use: string): void => {
    if (connector) uses.set(connector, [...(uses.get(connector) ?? []), use]);
  };
  for (const channel of ["payment", "sms", "chat"] as const)
    note(connectors[channel], CHANNEL_WORDS[channel]);
  for (const { connector, name } of actions) note(connector, name);
  return uses;
}
