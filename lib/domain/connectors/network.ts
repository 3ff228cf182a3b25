import type { ConnectorKind } from "@/lib/contract/connector";
import type { Installation } from "../installation";
import { mcpCarrier } from "../upstreams/mcp-carrier";
import type { Carrier, Consignment, Delivery, LookUp } from "./carrier";
import { deliverEmail } from "./deliver-email";
import { webhookCarrier } from "./webhook-carrier";

/** Every kind of connector but the mail server, which needs no row when `SMTP_URL` is set. */
export const CARRIERS: Record<Exclude<ConnectorKind, "smtp">, Carrier> = {
  webhook: webhookCarrier,
  mcp: mcpCarrier,
};

/** All that dispatch asks of the world outside. A simulation passes its own. */
export type Network = {
  deliver(app: Installation, consignment: Consignment): Promise<Delivery>;
  lookUp(app: Installation, consignment: Consignment): Promise<LookUp>;
};

export const realNetwork: Network = {
  async deliver(app, consignment) {
    const { payload, connector, connectorName } = consignment;
    if (payload.kind === "email") return deliverEmail(app, consignment, payload);
    // The owner can put either of these right while the clearance lasts.
    if (!connector || connector.kind === "smtp")
      return { outcome: "unsent", reason: `No connector named ${connectorName} has been set up.` };
    if (connector.switchedOff)
      return { outcome: "unsent", reason: `The connector ${connectorName} is switched off.` };
    return CARRIERS[connector.kind].deliver(app, connector, consignment);
  },

  async lookUp(app, consignment) {
    const { connector } = consignment;
    const found =
      connector && connector.kind !== "smtp"
        ? await CARRIERS[connector.kind].lookUp?.(app, connector, consignment)
        : undefined;
    return found ?? { outcome: "unavailable", reason: "This connector cannot be asked." };
  },
};
