import { createHmac } from "node:crypto";
import { isSameSecret } from "@/lib/platform/same-secret";
import { sha256Hex } from "@/lib/proof/digest";
import type { Installation } from "../installation";

/**
 * How a link's or a session's token is stored. It is the form that Auth.js looks links up by, and because it
 * is keyed, someone who can write to the database still cannot make one.
 */
export function tokenHash({ secrets }: Installation, token: string): string {
  return sha256Hex(token + secrets.authSecret);
}

/** A value that only this installation's processes can work out. The first part names its purpose. */
export function stamp({ secrets }: Installation, ...parts: string[]): string {
  return createHmac("sha256", secrets.authSecret).update(JSON.stringify(parts)).digest("base64url");
}

export function isStamp(app: Installation, given: string, ...parts: string[]): boolean {
  return isSameSecret(given, stamp(app, ...parts));
}
