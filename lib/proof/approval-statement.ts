import { canonicalJson } from "./canonical";
import { sha256Hex } from "./digest";

/** All of these are in the approval's leaf, so the statement can be made again from the Record alone. */
export type ApprovalTerms = {
  draft: string;
  revision: number;
  payloadHash: string;
  register: number;
  expiresAt: string;
  nonce: string;
};

/** The WebAuthn challenge, in base64url, by which a passkey signs an approval: the hash of its statement. */
export function approvalChallenge(terms: ApprovalTerms): string {
  const { draft, revision, payloadHash, register, expiresAt, nonce } = terms;
  const statement = { decision: "approve", draft, revision, payloadHash, register, expiresAt, nonce };
  return Buffer.from(sha256Hex(canonicalJson(statement)), "hex").toString("base64url");
}
