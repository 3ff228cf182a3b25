import type { ReservationView } from "@/lib/contract/budget";
import { type DraftCheck, type DraftView, STATES } from "@/lib/contract/draft";
import type { MessagePage } from "@/lib/contract/inbound";
import { isRecord } from "@/lib/contract/json";
import type { RunView } from "@/lib/contract/run";
import { canonicalJson } from "@/lib/proof/canonical";
import { sha256Hex } from "@/lib/proof/digest";

export type DraftPage = { drafts: DraftView[]; nextCursor: string | null };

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

export function isReservation(answer: unknown): answer is ReservationView {
  return isRecord(answer) && typeof answer.id === "string" && typeof answer.reserved === "string";
}

export function isPage(answer: unknown): answer is DraftPage {
  return isRecord(answer) && Array.isArray(answer.drafts) && answer.drafts.every(isDraft);
}

export function isMessagePage(answer: unknown): answer is MessagePage {
  return isRecord(answer) && Array.isArray(answer.messages) && typeof answer.nextCursor === "string";
}

export function isRun(answer: unknown): answer is RunView {
  return isRecord(answer) && typeof answer.id === "string" && typeof answer.steps === "number";
}

export function isCheck(answer: unknown): answer is DraftCheck {
  return isRecord(answer) && typeof answer.state === "string" && Array.isArray(answer.verdicts);
}
