import { verifyAuthenticationResponse } from "@simplewebauthn/server";
import { decodeClientDataJSON } from "@simplewebauthn/server/helpers";
import type { Installation } from "../../installation";
import { type Effect, update } from "../../record/effects";
import type { Row } from "../../record/rows";
import { type Assertion, storableCounter } from "./credential";
import { relyingParty } from "./relying-party";

export type Checked = { passkeyId: string; counter: number; challenge: string };

/**
 * Checks that a known passkey signed this, at our origin, with its user verified. The caller must then judge
 * the challenge (in base64url), and in its commit call `notePasskeyUse`.
 */
export async function checkAssertion(app: Installation, answer: Assertion): Promise<Checked | undefined> {
  const party = relyingParty(app.settings);
  const passkey = await app.read().one("Passkey", { credentialId: answer.id });
  if (!party || !passkey) return undefined;
  try {
    const { challenge } = decodeClientDataJSON(answer.response.clientDataJSON);
    const { verified, authenticationInfo } = await verifyAuthenticationResponse({
      response: answer,
      expectedChallenge: challenge,
      expectedOrigin: party.origin,
      expectedRPID: party.id,
      requireUserVerification: true,
      credential: {
        id: passkey.credentialId,
        publicKey: Buffer.from(passkey.publicKey, "base64url"),
        counter: passkey.counter,
      },
    });
    return verified
      ? { passkeyId: passkey.id, counter: authenticationInfo.newCounter, challenge }
      : undefined;
  } catch {
    return undefined;
  }
}

export function notePasskeyUse(passkey: Row<"Passkey">, { counter }: Checked, now: Date): Effect {
  return update("Passkey", passkey, {
    counter: storableCounter(Math.max(counter, passkey.counter)),
    usedAt: now,
  });
}
