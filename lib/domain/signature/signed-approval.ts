// The passkey's part in an approval: what the device answered, and whether it signed these very terms.
import { z } from "zod";
import type { FactsOf } from "@/lib/contract/entries/catalogue";
import { failure, type Outcome } from "@/lib/contract/outcome";
import { approvalChallenge, type ApprovalTerms } from "@/lib/proof/approval-statement";
import type { Installation } from "../installation";
import { type Effect, insert } from "../record/effects";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";
import { newChallenge, openChallenge } from "../sign-in/passkeys/challenge";
import { checkAssertion, type Checked, notePasskeyUse } from "../sign-in/passkeys/check-assertion";
import { assertion } from "../sign-in/passkeys/credential";
import type { ApprovalFile, Prospect } from "./weigh-approval";

/** Several times what a browser sends. It goes into a leaf, which can never be erased. */
const MOST_CHARACTERS = 2500;

export const signing = z.strictObject({
  nonce: z.string().regex(/^[\w+/=.-]{1,200}$/),
  expiresAt: z.iso.datetime({ precision: 3 }),
  answer: assertion.refine(
    ({ response }) => Object.values(response).join("").length <= MOST_CHARACTERS,
    "The passkey's answer is too long",
  ),
});
type Signing = z.infer<typeof signing>;

type CheckedSigning = Signing & { checked: Checked; challenge: Row<"SpentChallenge"> };
export type SigningFacts = CheckedSigning & { passkey: Row<"Passkey"> | undefined; spent: boolean };

export type Signed = {
  expiresAt: Date;
  facts: NonNullable<FactsOf<"draft.approved">["signed"]>;
  effects: Effect[];
};

export const NO_PASSKEY =
  "This needs your passkey, and you have none. Add one under Account, then come back.";
const NOT_ACCEPTED = "That passkey cannot sign for you. Use one that is listed under Account.";

const purposeFor = (personId: string): string => `approve as ${personId}`;

export function newNonce(app: Installation, personId: string): string {
  return newChallenge(app, purposeFor(personId));
}

export function termsOf(
  { draft, door }: ApprovalFile,
  { nonce, expiresAt }: Pick<Signing, "nonce" | "expiresAt">,
): ApprovalTerms {
  const { id, revision, payloadHash } = draft;
  return { draft: id, revision, payloadHash, register: door.register.version, expiresAt, nonce };
}

export async function checkSigning(
  app: Installation,
  personId: string,
  given: Signing,
): Promise<Outcome<CheckedSigning>> {
  const challenge = openChallenge(app, purposeFor(personId), Buffer.from(given.nonce).toString("base64url"));
  const checked = challenge && (await checkAssertion(app, given.answer));
  return checked ? { ok: true, value: { ...given, checked, challenge } } : failure("invalid", NOT_ACCEPTED);
}

export async function readSigning(read: Read, given: CheckedSigning): Promise<SigningFacts> {
  return {
    ...given,
    passkey: await read.one("Passkey", { id: given.checked.passkeyId }),
    spent: (await read.one("SpentChallenge", { id: given.challenge.id })) !== undefined,
  };
}

/** The approval ends when the statement says, which is a moment earlier than an unsigned one would. */
export function judgeSigning(
  given: SigningFacts,
  file: ApprovalFile,
  { answer: { leaveAt }, expiresAt: latest }: Prospect,
  personId: string,
  now: Date,
): Outcome<Signed> {
  const { passkey, checked, challenge, nonce, answer } = given;
  if (passkey?.personId !== personId) return failure("invalid", NOT_ACCEPTED);
  const expiresAt = new Date(given.expiresAt);
  const endsTooSoon = expiresAt <= now || (expiresAt <= leaveAt && leaveAt < latest);
  if (given.spent || now >= challenge.expiresAt || endsTooSoon)
    return failure("invalid", "That took too long. Approve it again.");
  if (expiresAt > latest || checked.challenge !== approvalChallenge(termsOf(file, given)))
    return failure("invalid", "The terms changed while you were signing. Approve it again.");
  const facts = { passkey: passkey.id, nonce, ...answer.response };
  const effects = [insert("SpentChallenge", challenge), notePasskeyUse(passkey, checked, now)];
  return { ok: true, value: { expiresAt, facts, effects } };
}
