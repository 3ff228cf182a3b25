import { newId } from "@/lib/platform/ids";
import { type Effect, entry, insert, update } from "../record/effects";
import type { Connector } from "./carrier";

export type ConnectorFields = Omit<Connector, "id" | "version" | "switchedOff" | "changedAt">;

/** What may be shown of a connector, on a page or in the Record. */
export type ConnectorSummary = Pick<Connector, "name" | "kind" | "host" | "allowPrivate" | "deduplicates"> & {
  looksUp: boolean;
};

export function summarise(connector: ConnectorFields): ConnectorSummary {
  const { name, kind, host, allowPrivate, deduplicates, lookUpAddress } = connector;
  return { name, kind, host, allowPrivate, deduplicates, looksUp: lookUpAddress !== null };
}

/** Adds a connector of any kind, or replaces `before`. Its addresses and secret must already be sealed. */
export function storeConnector(before: Connector | undefined, fields: ConnectorFields, now: Date): Effect[] {
  const id = before?.id ?? newId("con", now);
  const row = { id, ...fields, version: (before?.version ?? 0) + 1, switchedOff: false, changedAt: now };
  return [
    before ? update("Connector", before, row) : insert("Connector", row),
    entry("connector.saved", {
      facts: { connector: id, version: row.version },
      detail: { name: row.name, host: row.host, before: before && summarise(before), after: summarise(row) },
    }),
  ];
}
