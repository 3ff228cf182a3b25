import { z } from "zod";
import { parseJson } from "@/lib/contract/json";
import type { HttpResult } from "./guarded-request";

/** What one attempt did. It says nothing of an earlier attempt whose answer was lost. */
export type ActResult =
  | { outcome: "done"; status: number; reference?: string; resourceVersion?: string }
  /** Not done, because the record is no longer at the version that was approved. */
  | { outcome: "changed"; status: number; reason: string; resourceVersion?: string }
  /** Not done, for good. With status 410 the receiver has asked not to be called again. */
  | { outcome: "refused"; status?: number; reason: string }
  /** Not done, and a retry may help. */
  | { outcome: "unsent"; status?: number; reason: string; retryAfterSeconds?: number }
  /** It may have been done. */
  | { outcome: "unknown"; status?: number; reason: string };

/** A number too large for JSON to carry exactly is left out: a wrong reference is worse than none. */
const label = z
  .union([z.string().regex(/^\P{C}{1,500}$/u), z.int().transform(String)])
  .optional()
  .catch(undefined);
const fields = z.object({ reference: label, resourceVersion: label, error: label });

/** Reads a receiver's answer by the protocol in examples/receiver/README.md. */
export function readActResult(result: HttpResult): ActResult {
  if (result.outcome !== "answered") return result;
  const { status } = result;
  const { reference, resourceVersion, error } = fields.safeParse(parseJson(result.body)).data ?? {};
  const said = `The receiver answered ${status}${error ? ` (${error})` : ""}`;

  if (status >= 200 && status < 300) return { outcome: "done", status, reference, resourceVersion };
  if (status === 412)
    return { outcome: "changed", status, resourceVersion, reason: `${said}: the record has changed.` };
  if (status === 410) return { outcome: "refused", status, reason: `${said}: it takes no more requests.` };
  if ([408, 425, 429].includes(status)) {
    const wait = result.headers["retry-after"] ?? "";
    const retryAfterSeconds = /^\d{1,6}$/.test(wait) ? Number(wait) : undefined;
    return { outcome: "unsent", status, retryAfterSeconds, reason: `${said}: try again later.` };
  }
  if ([301, 307, 308].includes(status)) {
    return { outcome: "refused", status, reason: `${said}: it has moved, and redirects are not followed.` };
  }
  if (status >= 400 && status < 500 && status !== 409)
    return { outcome: "refused", status, reason: `${said}.` };
  // 409 is "already at work on this key", 302 and 303 often follow a success, and any 5xx can come from
  // a proxy that lost the real answer.
  return { outcome: "unknown", status, reason: `${said}, which does not say whether it acted.` };
}
