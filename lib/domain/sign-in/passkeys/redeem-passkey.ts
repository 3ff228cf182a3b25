import {
  generateAuthenticationOptions,
  type PublicKeyCredentialRequestOptionsJSON,
} from "@simplewebauthn/server";
import { failure, type Outcome } from "@/lib/contract/outcome";
import { standingOf } from "../../directory/standing";
import type { Installation } from "../../installation";
import { accept, decline } from "../../record/decision";
import { insert } from "../../record/effects";
import { existing } from "../../record/read";
import { defineVerb } from "../../record/verb";
import { CHALLENGE_LIFE, newChallenge, openChallenge } from "./challenge";
import { checkAssertion, notePasskeyUse } from "./check-assertion";
import { assertion } from "./credential";
import { NO_RELYING_PARTY, relyingParty } from "./relying-party";

const PURPOSE = "sign in";
const NOT_ACCEPTED = "That passkey cannot sign in here. Use another, or ask for a link.";

/** It names no passkey, so it tells nobody who has one. */
export async function requestOptions(
  app: Installation,
): Promise<Outcome<PublicKeyCredentialRequestOptionsJSON>> {
  const party = relyingParty(app.settings);
  if (!party) return failure("wrong_state", NO_RELYING_PARTY);
  const value = await generateAuthenticationOptions({
    rpID: party.id,
    challenge: newChallenge(app, PURPOSE),
    timeout: CHALLENGE_LIFE,
    userVerification: "required",
  });
  return { ok: true, value };
}

/** Uses up a signed challenge, and answers with the id of the person whose passkey signed it. */
export const redeemPasskey = defineVerb({
  name: "sign in with a passkey",
  input: assertion,
  who: ["nobody"],
  async prepare(app, answer) {
    const checked = await checkAssertion(app, answer);
    const challenge = checked && openChallenge(app, PURPOSE, checked.challenge);
    return challenge
      ? { ok: true as const, value: { checked, challenge } }
      : failure("unauthenticated", NOT_ACCEPTED);
  },
  async facts(read, { checked, challenge }) {
    const passkey = await read.one("Passkey", { id: checked.passkeyId });
    const standing = passkey && (await standingOf(read, await existing(read, "Person", passkey.personId)));
    return { passkey, role: standing?.role, spent: await read.one("SpentChallenge", { id: challenge.id }) };
  },
  decide({ passkey, role, spent }, { checked, challenge }, now) {
    if (!passkey || !role) return decline("unauthenticated", NOT_ACCEPTED);
    if (spent || now >= challenge.expiresAt) return decline("stale", "That took too long. Try again.");
    return accept(passkey.personId, [
      insert("SpentChallenge", challenge),
      notePasskeyUse(passkey, checked, now),
    ]);
  },
});
