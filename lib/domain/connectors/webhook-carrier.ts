import { SECOND } from "@/lib/contract/duration";
import { hideSecrets } from "@/lib/platform/hide-secrets";
import { newId } from "@/lib/platform/ids";
import { lookUpAct } from "@/lib/platform/webhook/look-up-act";
import { type ActResult, readActResult } from "@/lib/platform/webhook/read-act-result";
import { sendWebhook, type SignedEndpoint } from "@/lib/platform/webhook/send-webhook";
import type { Installation } from "../installation";
import type { Carrier, Connector, Consignment, Delivery } from "./carrier";
import { openEndpoint, UNREADABLE } from "./open-endpoint";

const TEST_TIME = { timeoutMs: 10 * SECOND };

export const webhookCarrier: Carrier = {
  async deliver(app, connector, consignment) {
    const endpoint = openEndpoint(app, connector);
    if (!endpoint) return { outcome: "unsent", reason: UNREADABLE };
    const { key, timeoutMs } = consignment;
    const answer = await sendWebhook(endpoint, { id: key, body: bodyOf(consignment) }, { timeoutMs });
    return toDelivery(app, connector, endpoint, readActResult(answer));
  },

  async lookUp(app, connector, { key, timeoutMs }) {
    const endpoint = openLookUp(app, connector);
    if (!endpoint) return { outcome: "unavailable", reason: UNREADABLE };
    const found = await lookUpAct(endpoint, key, { timeoutMs });
    if (found.outcome !== "found") return found;
    return { outcome: "found", delivery: toDelivery(app, connector, endpoint, found.result) };
  },

  async test(app, connector) {
    const endpoint = openEndpoint(app, connector);
    if (!endpoint) return { passed: false, reason: UNREADABLE };
    const now = app.clock.now();
    const body = JSON.stringify({ type: "test", timestamp: now, data: {} });
    const result = readActResult(await sendWebhook(endpoint, { id: newId("test", now), body }, TEST_TIME));
    if (result.outcome !== "done") return { passed: false, reason: redact(result.reason, endpoint) };

    const accepted = `${connector.host} accepted a signed test`;
    const asking = openLookUp(app, connector);
    if (!asking) return { passed: true, reason: `${accepted}.` };
    const found = await lookUpAct(asking, newId("test", now), TEST_TIME);
    if (found.outcome === "absent") return { passed: true, reason: `${accepted}, and answered a look-up.` };
    const why = found.outcome === "found" ? "It claims a result for something never sent." : found.reason;
    return { passed: false, reason: `${accepted}, but its look-up does not work. ${why}` };
  },
};

function openLookUp(app: Installation, connector: Connector): SignedEndpoint | undefined {
  return openEndpoint(app, { ...connector, address: connector.lookUpAddress });
}

/** Made only of what never changes, so that every attempt sends the same bytes. */
function bodyOf({ revision, payload }: Consignment): string {
  const { draftId, number, payloadHash, createdAt, context } = revision;
  const resource = context.resource && { id: context.resource.id, version: context.resource.version };
  const data = { draft: draftId, revision: number, payloadHash, payload, resource };
  return JSON.stringify({ type: payload.kind, timestamp: createdAt, data });
}

function toDelivery(
  { clock }: Installation,
  { name, host }: Connector,
  endpoint: SignedEndpoint,
  result: ActResult,
): Delivery {
  if (result.outcome === "done") {
    const { status, reference, resourceVersion } = result;
    const at = clock.now().toISOString();
    const receipt = { at, via: `${name} at ${host}`, reply: `HTTP ${status}`, reference, resourceVersion };
    return { outcome: "sent", reason: `The connector ${name} carried it out.`, receipt };
  }
  const reason = redact(result.reason, endpoint);
  return result.outcome === "refused"
    ? { outcome: "refused", reason, fault: faultOf(result.status) }
    : { ...result, reason };
}

function faultOf(status: number | undefined): "settings" | "gone" | undefined {
  if (status === 410) return "gone";
  return !status || status < 400 || [401, 403, 404, 405].includes(status) ? "settings" : undefined;
}

function redact(text: string, { url, secret }: SignedEndpoint): string {
  const { pathname, searchParams, password } = new URL(url);
  return hideSecrets(text, [secret.slice("whsec_".length), pathname, password, ...searchParams.values()]);
}
