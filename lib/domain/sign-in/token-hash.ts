import { sha256Hex } from "@/lib/proof/digest";
import type { Installation } from "../installation";

/**
 * How a link's or a session's token is stored. It is the form that Auth.js looks links up by, and because it
 * is keyed, someone who can write to the database still cannot make one.
 */
export function tokenHash({ secrets }: Installation, token: string): string {
  return sha256Hex(token + secrets.authSecret);
}
