import {
  generateRegistrationOptions,
  type PublicKeyCredentialCreationOptionsJSON,
  verifyRegistrationResponse,
} from "@simplewebauthn/server";
import { decodeClientDataJSON } from "@simplewebauthn/server/helpers";
import { z } from "zod";
import { failure, type Outcome } from "@/lib/contract/outcome";
import type { Role } from "@/lib/contract/person";
import { label } from "@/lib/contract/text";
import { newId } from "@/lib/platform/ids";
import { sha256Hex } from "@/lib/proof/digest";
import { type Caller, declineUnlessRecent } from "../../directory/caller";
import { readCompany } from "../../directory/company";
import { isEmail } from "../../directory/identity";
import type { Installation } from "../../installation";
import { accept, decline } from "../../record/decision";
import { entry, insert } from "../../record/effects";
import { defineVerb } from "../../record/verb";
import { CHALLENGE_LIFE, newChallenge, openChallenge } from "./challenge";
import { attestation, storableCounter } from "./credential";
import { ALGORITHMS, portableKey } from "./public-key";
import { NO_RELYING_PARTY, relyingParty } from "./relying-party";

const MOST_PASSKEYS = 20;
const NOT_ACCEPTED =
  "That passkey could not be added. It must be unlocked with a PIN, a fingerprint or a face.";

const purposeFor = (personId: string): string => `add a passkey for ${personId}`;

/** What the browser needs to make a passkey. Declining here saves the device from making one in vain. */
export async function creationOptions(
  app: Installation,
  caller: Caller<Role>,
): Promise<Outcome<PublicKeyCredentialCreationOptionsJSON>> {
  const party = relyingParty(app.settings);
  if (!party) return failure("wrong_state", NO_RELYING_PARTY);
  const read = app.read();
  const tooLongAgo = declineUnlessRecent(caller, read.now);
  if (tooLongAgo) return tooLongAgo.outcome;
  const { id, name, identities } = caller.person;
  const value = await generateRegistrationOptions({
    rpID: party.id,
    rpName: `Countersign at ${(await readCompany(read)).name}`,
    userID: new TextEncoder().encode(id),
    userName: identities.find(isEmail) ?? name,
    userDisplayName: name,
    challenge: newChallenge(app, purposeFor(id)),
    timeout: CHALLENGE_LIFE,
    excludeCredentials: (await read.all("Passkey", { personId: id })).map((key) => ({
      id: key.credentialId,
    })),
    authenticatorSelection: { residentKey: "required", userVerification: "required" },
    supportedAlgorithmIDs: ALGORITHMS,
  });
  return { ok: true, value };
}

export const addPasskey = defineVerb({
  name: "add a passkey",
  input: z.strictObject({ name: label(60), answer: attestation }),
  who: ["owner", "director", "auditor"],
  needsRecentSignIn: true,

  async prepare(app, { name, answer }, actor) {
    const party = relyingParty(app.settings);
    if (!party) return failure("wrong_state", NO_RELYING_PARTY);
    try {
      const expectedChallenge = decodeClientDataJSON(answer.response.clientDataJSON).challenge;
      const challenge = openChallenge(app, purposeFor(actor.id), expectedChallenge);
      const { registrationInfo } = await verifyRegistrationResponse({
        response: answer,
        expectedChallenge,
        expectedOrigin: party.origin,
        expectedRPID: party.id,
        requireUserVerification: true,
        supportedAlgorithmIDs: ALGORITHMS,
      });
      if (!challenge || !registrationInfo) return failure("invalid", NOT_ACCEPTED);
      const { credential } = registrationInfo;
      const key = { ...portableKey(credential.publicKey), rpIdHash: sha256Hex(party.id) };
      return { ok: true as const, value: { name, challenge, credential, key } };
    } catch {
      return failure("invalid", NOT_ACCEPTED);
    }
  },

  facts: async (read, { challenge, credential }, caller) => ({
    spent: await read.one("SpentChallenge", { id: challenge.id }),
    taken: await read.one("Passkey", { credentialId: credential.id }),
    held: await read.all("Passkey", { personId: caller.id }),
  }),

  decide({ spent, taken, held }, { name, challenge, credential, key }, now, { id: personId }) {
    if (spent || now >= challenge.expiresAt) return decline("stale", "That took too long. Try again.");
    if (taken) return decline("conflict", "That passkey has already been added.");
    if (held.length >= MOST_PASSKEYS)
      return decline("conflict", `The limit is ${MOST_PASSKEYS} passkeys. Remove one first.`);
    const id = newId("psk", now);
    return accept(null, [
      insert("SpentChallenge", challenge),
      insert("Passkey", {
        id,
        credentialId: credential.id,
        personId,
        name,
        publicKey: Buffer.from(credential.publicKey).toString("base64url"),
        counter: storableCounter(credential.counter),
        transports: credential.transports ?? [],
        createdAt: now,
        usedAt: null,
      }),
      entry("passkey.added", { person: personId, facts: { passkey: id, ...key }, detail: { name } }),
    ]);
  },
});
