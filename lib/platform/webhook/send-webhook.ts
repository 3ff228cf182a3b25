import { randomBytes } from "node:crypto";
import { Webhook } from "standardwebhooks";
import { guardedRequest, type Endpoint, type HttpResult, type RequestOptions } from "./guarded-request";

/** `secret` is in the Standard Webhooks form: `whsec_` and then base64. */
export type SignedEndpoint = Endpoint & { secret: string };

const JSON_BODY = { "content-type": "application/json" };

export function newWebhookSecret(): string {
  return `whsec_${randomBytes(32).toString("base64")}`;
}

/**
 * One signed delivery of a JSON text. `id` becomes both `webhook-id` and `Idempotency-Key`: keep it and
 * the body the same on a retry, and only the time and signature change. Never throws.
 */
export function sendWebhook(
  endpoint: SignedEndpoint,
  { id, body }: { id: string; body: string },
  options?: RequestOptions,
): Promise<HttpResult> {
  const headers = { ...JSON_BODY, "idempotency-key": id };
  return signedRequest(endpoint, id, { method: "POST", headers, body }, options);
}

/** An unsigned post, for the incoming webhooks of Slack and Teams, whose URL is their secret. */
export function postJson(endpoint: Endpoint, value: object, options?: RequestOptions): Promise<HttpResult> {
  return guardedRequest(
    endpoint,
    { method: "POST", headers: JSON_BODY, body: JSON.stringify(value) },
    options,
  );
}

export async function signedRequest(
  endpoint: SignedEndpoint,
  id: string,
  message: Parameters<typeof guardedRequest>[1],
  options?: RequestOptions,
): Promise<HttpResult> {
  if (!/^[!-~]{1,255}$/.test(id)) {
    return { outcome: "refused", reason: "A webhook's id must be 1 to 255 visible ASCII characters." };
  }
  const now = new Date();
  let signature: string;
  try {
    signature = new Webhook(endpoint.secret).sign(id, now, message.body ?? "");
  } catch {
    return { outcome: "refused", reason: "The signing secret must be whsec_ followed by base64." };
  }
  const headers = {
    ...message.headers,
    "webhook-id": id,
    "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
    "webhook-signature": signature,
  };
  return guardedRequest(endpoint, { ...message, headers }, options);
}
