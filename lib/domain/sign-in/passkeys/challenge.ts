// A challenge proves its own origin and age, so handing one out writes nothing. Answering one uses it up.
import { after, MINUTE } from "@/lib/contract/duration";
import { newSalt } from "@/lib/proof/salted";
import type { Installation } from "../../installation";
import type { Row } from "../../record/rows";
import { isStamp, stamp } from "../token-hash";

export const CHALLENGE_LIFE = 5 * MINUTE;

/** `purpose` is what it may be answered for, such as signing in or adding one person's passkey. */
export function newChallenge(app: Installation, purpose: string): string {
  const nonce = newSalt();
  const expiry = String(after(app.clock.now(), CHALLENGE_LIFE).getTime());
  return [nonce, expiry, stamp(app, "challenge", purpose, nonce, expiry)].join(".");
}

/** The row that will mark an answered challenge as spent, if we made it for this purpose. Check its expiry. */
export function openChallenge(
  app: Installation,
  purpose: string,
  base64url: string,
): Row<"SpentChallenge"> | undefined {
  const [nonce = "", expiry = "", given = ""] = Buffer.from(base64url, "base64url").toString().split(".");
  return isStamp(app, given, "challenge", purpose, nonce, expiry)
    ? { id: nonce, expiresAt: new Date(Number(expiry)) }
    : undefined;
}
