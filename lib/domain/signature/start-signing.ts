import type { PublicKeyCredentialRequestOptionsJSON } from "@simplewebauthn/server";
import { failure } from "@/lib/contract/outcome";
import { approvalChallenge } from "@/lib/proof/approval-statement";
import { maySee, notFound } from "../drafts/access";
import { accept, type Decision, decline } from "../record/decision";
import { defineVerb } from "../record/verb";
import { CHALLENGE_LIFE } from "../sign-in/passkeys/challenge";
import { NO_RELYING_PARTY, relyingParty } from "../sign-in/passkeys/relying-party";
import { asShown, declineUnlessCurrent } from "./as-shown";
import { newNonce, NO_PASSKEY, termsOf } from "./signed-approval";
import { readApprovalFile, weighApproval } from "./weigh-approval";

const ATTEMPT = "sign an approval";

/** `nonce` and `expiresAt` go back with the device's answer. */
export type ToSign = {
  origin: string;
  nonce: string;
  expiresAt: string;
  options: PublicKeyCredentialRequestOptionsJSON;
};

/** What the person's device needs to sign an approval of the revision on screen. It changes nothing. */
export const startSigning = defineVerb({
  name: ATTEMPT,
  input: asShown,
  who: ["owner", "director"],

  async prepare(app, shown, actor) {
    const party = relyingParty(app.settings);
    if (!party) return failure("invalid", NO_RELYING_PARTY);
    return { ok: true as const, value: { ...shown, party, nonce: newNonce(app, actor.id) } };
  },

  facts: async (read, { draftId }, caller) => ({
    file: await readApprovalFile(read, draftId),
    passkeys: await read.all("Passkey", { personId: caller.id }),
  }),

  decide({ file, passkeys }, { party, nonce, ...shown }, now, caller): Decision<ToSign> {
    if (!file || !maySee(caller, file.draft)) return notFound(ATTEMPT, file);
    const outdated = declineUnlessCurrent(file.draft, shown, now);
    if (outdated) return outdated;
    if (passkeys.length === 0) return decline("invalid", NO_PASSKEY);
    const open = { nonce, expiresAt: weighApproval(file, caller, now).expiresAt.toISOString() };
    return accept({
      ...open,
      origin: party.origin,
      options: {
        challenge: approvalChallenge(termsOf(file, open)),
        rpId: party.id,
        allowCredentials: passkeys.map(({ credentialId }) => ({ id: credentialId, type: "public-key" })),
        userVerification: "required",
        timeout: CHALLENGE_LIFE,
      },
    });
  },
});
