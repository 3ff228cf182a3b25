import type { RequestOptions } from "./guarded-request";
import { readActResult, type ActResult } from "./read-act-result";
import { signedRequest, type SignedEndpoint } from "./send-webhook";

export type LookUpResult =
  /** The receiver's first result for the key. */
  | { outcome: "found"; result: Extract<ActResult, { outcome: "done" | "changed" | "refused" }> }
  /** Nothing so far. A delayed request could still arrive, so any retry must keep the key. */
  | { outcome: "absent" }
  /** The receiver could not be asked, and nothing has been learnt. */
  | { outcome: "unavailable"; reason: string };

/**
 * Asks a receiver what it did with a key, by a signed GET with no body, which cannot be taken for the act.
 * An answer counts only if it repeats the key in `webhook-id`: otherwise a mistyped URL's 404 would read
 * as "not paid", and a sign-in page's 200 as "paid". Never throws.
 */
export async function lookUpAct(
  endpoint: SignedEndpoint,
  key: string,
  options?: RequestOptions,
): Promise<LookUpResult> {
  const headers = { "cache-control": "no-cache, no-store" };
  const answer = await signedRequest(endpoint, key, { method: "GET", headers }, options);
  if (answer.outcome !== "answered") return { outcome: "unavailable", reason: answer.reason };

  const said = `The look-up answered ${answer.status}`;
  if (answer.headers["webhook-id"] !== key) {
    return { outcome: "unavailable", reason: `${said} without repeating the key in a webhook-id header.` };
  }
  if (!answer.complete) return { outcome: "unavailable", reason: `${said}, but the answer was cut short.` };
  if (answer.status === 404) return { outcome: "absent" };
  const result = readActResult(answer);
  // Any other refusal, such as a 401, is about the look-up and not about the act.
  if (
    result.outcome === "done" ||
    result.outcome === "changed" ||
    (result.outcome === "refused" && result.status === 422)
  ) {
    return { outcome: "found", result };
  }
  return { outcome: "unavailable", reason: `${said}, which is not a result.` };
}
