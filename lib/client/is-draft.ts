import { type DraftView, STATES } from "@/lib/contract/draft";
import { canonicalJson } from "@/lib/proof/canonical";
import { sha256Hex } from "@/lib/proof/digest";
import { isRecord } from "./plain-json";

/** Checks the fields that the client acts on, and lets a newer server add others. */
export function isDraft(answer: unknown): answer is DraftView {
  return (
    isRecord(answer) &&
    typeof answer.id === "string" &&
    typeof answer.payloadHash === "string" &&
    STATES.some((state) => state === answer.state) &&
    isRecord(answer.payload) &&
    Array.isArray(answer.verdicts)
  );
}

/** A claim authorises an act only if it is for this draft, and its payload hashes to what was claimed. */
export function isClaimOf(answer: unknown, id: string, payloadHash: string): answer is DraftView {
  return (
    isDraft(answer) &&
    answer.id === id &&
    answer.state === "sending" &&
    sha256Hex(canonicalJson({ payload: answer.payload, salt: answer.salt })) === payloadHash
  );
}
