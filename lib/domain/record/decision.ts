import { type FailureCode, failure, type Outcome } from "@/lib/contract/outcome";
import { type Effect, entry } from "./effects";

/** A verb's answer, and what to commit with it. Declining is a decision too, so its effects also commit. */
export type Decision<T> = { outcome: Outcome<T>; effects: readonly Effect[] };

export function accept<T>(value: T, effects: readonly Effect[] = []): Decision<T> {
  return { outcome: { ok: true, value }, effects };
}

export function decline(
  code: FailureCode,
  message: string,
  effects: readonly Effect[] = [],
): Decision<never> {
  return { outcome: failure(code, message), effects };
}

/** Declines something that may succeed from `retryAt`. */
export function postpone(
  code: "not_yet" | "rate_limited",
  message: string,
  retryAt: Date,
  effects: readonly Effect[] = [],
): Decision<never> {
  return { outcome: { ...failure(code, message), retryAt: retryAt.toISOString() }, effects };
}

/** The entry for an attempt at something that the caller has no right to. */
export function denial(attempt: string, reason: string, draft?: string): Effect {
  return entry("access.denied", { draft, facts: { attempt }, detail: { reason } });
}

/** Declines and records an attempt at something that the caller has no right to. */
export function deny(attempt: string, reason: string, draft?: string): Decision<never> {
  return decline("forbidden", reason, [denial(attempt, reason, draft)]);
}

/** Declines because one field of the input clashes with what exists, so that a form can point to it. */
export function declineField(field: string, message: string): Decision<never> {
  return { outcome: { ...failure("conflict", message), fields: { [field]: message } }, effects: [] };
}
