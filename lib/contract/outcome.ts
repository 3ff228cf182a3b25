import type { z } from "zod";

/** Every way a call can be declined, with its HTTP status. The codes are public: add, never rename. */
export const FAILURES = {
  invalid: { status: 400, title: "The request is malformed" },
  unauthenticated: { status: 401, title: "No valid key or sign-in" },
  over_budget: { status: 402, title: "Over budget" },
  forbidden: { status: 403, title: "Not allowed" },
  sign_in_again: { status: 403, title: "A recent sign-in is needed" },
  not_found: { status: 404, title: "Not found" },
  wrong_state: { status: 409, title: "Not possible in this state" },
  stale: { status: 409, title: "It has changed since it was read" },
  not_yet: { status: 409, title: "It may not leave yet" },
  barred: { status: 409, title: "This agent may not carry it out" },
  conflict: { status: 409, title: "It clashes with something that exists" },
  too_large: { status: 413, title: "Past a size limit" },
  idempotency_mismatch: { status: 422, title: "The idempotency key was used for other content" },
  rate_limited: { status: 429, title: "Too many requests" },
  internal: { status: 500, title: "Countersign failed" },
  provider_failed: { status: 502, title: "The model provider will not take this" },
  unavailable: { status: 503, title: "Countersign cannot take this now" },
} as const;

export type FailureCode = keyof typeof FAILURES;

export type Failure = {
  ok: false;
  code: FailureCode;
  message: string;
  /** What is wrong with each field, by its dotted path. */
  fields?: Record<string, string>;
  /** When trying again could help, as an ISO time. */
  retryAt?: string;
};

export type Outcome<T> = { ok: true; value: T } | Failure;

export function failure(code: FailureCode, message: string): Failure {
  return { ok: false, code, message };
}

/** The body of an RFC 9457 problem document. */
export function problemOf({ code, message, fields, retryAt }: Failure): object {
  return {
    type: `urn:countersign:problem:${code}`,
    ...FAILURES[code],
    code,
    detail: message,
    fields,
    retryAt,
  };
}

export const BUSY = failure("unavailable", "Countersign is busy and did nothing. Try again in a moment.");

export function invalidField(field: string, message: string): Failure {
  return { ...failure("invalid", message), fields: { [field]: message } };
}

const MOST_ISSUES_SHOWN = 10;

/** For the faults that a person can make in a form. A schema's own message comes first. */
function inPlainWords(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_type" && issue.expected === "int") return "Give a whole number";
  if (issue.code !== "too_small" && issue.code !== "too_big") return undefined;
  if (!issue.inclusive || issue.exact) return undefined;
  const [side, bound] = issue.code === "too_small" ? ["least", issue.minimum] : ["most", issue.maximum];
  const limit = `at ${side} ${bound.toLocaleString("en-GB")}`;
  if (issue.origin === "number" || issue.origin === "int") return `Give a number of ${limit}`;
  return issue.origin === "string" && bound > 1 ? `Give ${limit} characters` : undefined;
}

/** Checks `input` against `schema`, naming each field that is wrong. */
export function parseInput<T>(schema: z.ZodType<T>, input: unknown): Outcome<T> {
  const parsed = schema.safeParse(input, { error: inPlainWords });
  if (parsed.success) return { ok: true, value: parsed.data };
  const issues = parsed.error.issues.slice(0, MOST_ISSUES_SHOWN);
  const faults = issues.map(({ path, message }) => [path.join("."), message.slice(0, 300)] as const);
  const oversized = issues.some((issue) => issue.code === "custom" && issue.params?.oversized === true);
  return {
    ok: false,
    code: oversized ? "too_large" : "invalid",
    message: faults.map(([path, message]) => (path ? `${path}: ${message}` : message)).join("; "),
    fields: Object.fromEntries(faults),
  };
}

/** The value of an outcome that cannot reasonably fail, such as a step of the demo or of a test. */
export function must<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new Error(`${outcome.code}: ${outcome.message}`);
  return outcome.value;
}
