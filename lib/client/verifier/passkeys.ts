// Checks signed approvals against the keys that the Record itself introduced.
import { createPublicKey, hash, type KeyObject, verify } from "node:crypto";
import type { Leaf } from "@/lib/contract/entries/catalogue";
import { approvalChallenge } from "@/lib/proof/approval-statement";
import { fault } from "./fault";

const ED25519 = -8;
/** Authenticator data starts with the hash of the site's name, and then a byte of flags. */
const FLAGS_AT = 32;
const PRESENT_AND_VERIFIED = 0b101;

type Key = { personId: string | undefined; key: KeyObject; algorithm: number; rpIdHash: string };

export class Passkeys {
  /** One for each signature that has been checked. People make them one at a time, so they are few. */
  readonly nonces = new Set<string>();
  /** The classes that need a passkey under the Register in force. */
  private demanding = new Set<string>();
  private readonly keys = new Map<string, Key>();

  add({ person, facts: { passkey, publicKey, algorithm, rpIdHash } }: Leaf<"passkey.added">): void {
    const key = createPublicKey({ key: Buffer.from(publicKey, "base64"), format: "der", type: "spki" });
    this.keys.set(passkey, { personId: person, key, algorithm, rpIdHash });
  }

  remove({ facts }: Leaf<"passkey.removed">): void {
    this.keys.delete(facts.passkey);
  }

  followRegister(settings: unknown): void {
    const { classes = [] } = (settings ?? {}) as { classes?: { id: string; needsPasskey?: boolean }[] };
    this.demanding = new Set(classes.filter(({ needsPasskey }) => needsPasskey).map(({ id }) => id));
  }

  areNeededBy(classes: string[]): boolean {
    return classes.some((id) => this.demanding.has(id));
  }

  /** Answers whether the approval is signed. Throws if it says so, and its signature does not hold. */
  check(draft: string, { actor, facts }: Leaf<"draft.approved">): boolean {
    const { signed } = facts;
    if (!signed) return false;
    const held = this.keys.get(signed.passkey);
    if (held?.personId !== actor) fault(`${actor} did not then hold the passkey ${signed.passkey}.`);
    const data = Buffer.from(signed.authenticatorData, "base64url");
    const client = Buffer.from(signed.clientDataJSON, "base64url");
    const message = Buffer.concat([data, hash("sha256", client, "buffer")]);
    const digest = held.algorithm === ED25519 ? null : "sha256";
    if (!verify(digest, message, held.key, Buffer.from(signed.signature, "base64url")))
      fault(`The passkey ${signed.passkey} did not make its signature.`);

    const { type, challenge } = JSON.parse(client.toString()) as { type: string; challenge: string };
    if (type !== "webauthn.get" || challenge !== approvalChallenge({ ...facts, draft, nonce: signed.nonce }))
      fault("Its passkey signed something other than this approval.");
    if (data.toString("hex", 0, FLAGS_AT) !== held.rpIdHash) fault("Its passkey signed for another site.");
    if ((data.readUInt8(FLAGS_AT) & PRESENT_AND_VERIFIED) !== PRESENT_AND_VERIFIED)
      fault("Its passkey signed without verifying its user.");
    // Else an approval that was undone could be given again in its signer's name.
    if (this.nonces.has(signed.nonce)) fault("Its signature had been used before.");
    this.nonces.add(signed.nonce);
    return true;
  }
}
