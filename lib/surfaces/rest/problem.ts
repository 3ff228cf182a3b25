import { FAILURES, type Failure, type Outcome, problemOf } from "@/lib/contract/outcome";

export function json(body: unknown, status = 200, headers?: Record<string, string>): Response {
  return new Response(JSON.stringify(body), {
    status,
    headers: { "content-type": "application/json", "cache-control": "no-store", ...headers },
  });
}

/** An RFC 9457 problem document. */
export function problem(failure: Failure): Response {
  const { status } = FAILURES[failure.code];
  const { retryAt } = failure;
  const headers: Record<string, string> = { "content-type": "application/problem+json" };
  if (status === 401) headers["www-authenticate"] = "Bearer";
  if (retryAt)
    headers["retry-after"] = String(Math.max(1, Math.ceil((Date.parse(retryAt) - Date.now()) / 1000)));
  else if (status === 503) headers["retry-after"] = "1";
  return json(problemOf(failure), status, headers);
}

export function answer<T>(outcome: Outcome<T>, present: (value: T) => unknown, status = 200): Response {
  return outcome.ok ? json(present(outcome.value), status) : problem(outcome);
}

/** Ends a request from deep inside a handler. */
export class Declined extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

export function orDecline<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new Declined(outcome);
  return outcome.value;
}
