import { SMTP_CONNECTOR } from "../door/act";
import type { Installation } from "../installation";
import type { Read } from "../record/read";
import { typed } from "../record/rows";
import { readRegister } from "../register/current-register";
import { connectorUses } from "./connector-uses";
import { type ConnectorSummary, summarise } from "./store-connector";

export type ListedConnector = ConnectorSummary & { id: string; switchedOff: boolean; uses: string[] };

export type ConnectorList = {
  connectors: ListedConnector[];
  /** Named in the Register, but not set up. */
  missing: { name: string; uses: string[] }[];
};

/** Every connector but the mail server and MCP servers, with nothing secret in it. */
export async function listConnectors({ db }: Installation, read: Read): Promise<ConnectorList> {
  const rows = await db.connector.findMany({ where: { kind: { not: "smtp" } }, orderBy: { name: "asc" } });
  const uses = connectorUses(await readRegister(read));
  const connectors = rows
    .filter(({ kind }) => kind !== "mcp")
    .map((row) => ({
      ...summarise(typed("Connector", row)),
      id: row.id,
      switchedOff: row.switchedOff,
      uses: uses.get(row.name) ?? [],
    }));
  const missing = [...uses].filter(([name]) => !rows.some((row) => row.name === name));
  return { connectors, missing: missing.map(([name, used]) => ({ name, uses: used })) };
}

export type MailServerSummary = { host: string } & ({ from: "setting" } | { from: "owner"; id: string });

export async function describeMailServer(
  { settings }: Installation,
  read: Read,
): Promise<MailServerSummary | undefined> {
  if (settings.smtpUrl) return { from: "setting", host: new URL(settings.smtpUrl).host };
  const entered = await read.one("Connector", { name: SMTP_CONNECTOR });
  return entered && { from: "owner", id: entered.id, host: entered.host };
}
