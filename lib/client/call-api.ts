import { setTimeout as sleep } from "node:timers/promises";
import { isRecord, parseJson } from "@/lib/contract/json";
import { FAILURES, type Failure, failure, type FailureCode, type Outcome } from "@/lib/contract/outcome";

export type Connection = { url: string; key: string; fetch: typeof fetch; retrySeconds: number };

export type ApiCall<T> = {
  method: "GET" | "POST";
  path: string;
  body?: unknown;
  idempotencyKey?: string;
  /** A second copy would take effect too, so it is sent again only when the first certainly did not arrive. */
  unrepeatable?: boolean;
  /** How long the server was asked to hold the call. */
  heldSeconds?: number;
  signal?: AbortSignal;
  expect: (answer: unknown) => answer is T;
};

type Attempt<T> = { outcome: Outcome<T>; again: "safe" | "if repeatable" | "never" };

const ANSWER_SECONDS = 30;
const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 3000;

/** One call to the API, retried while that is safe. It throws only the reason of an aborted `signal`. */
export async function callApi<T>(connection: Connection, call: ApiCall<T>): Promise<Outcome<T>> {
  const giveUpAt = Date.now() + connection.retrySeconds * 1000;
  for (let tries = 0; ; tries++) {
    const { outcome, again } = await attempt(connection, call);
    if (outcome.ok || again === "never" || (again === "if repeatable" && call.unrepeatable)) return outcome;
    const pause = pauseAfter(outcome, tries);
    if (Date.now() + pause > giveUpAt) return outcome;
    await pauseFor(pause, call.signal);
  }
}

/** Milliseconds until the next try. The jitter keeps many agents from returning to a restarted server at once. */
export function pauseAfter({ retryAt }: Failure, tries: number): number {
  const backoff = Math.min(FIRST_PAUSE_MS * 2 ** tries, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
  return Math.max(backoff, Date.parse(retryAt ?? "") - Date.now() || 0);
}

export async function pauseFor(milliseconds: number, signal?: AbortSignal): Promise<void> {
  await sleep(Math.max(milliseconds, 0), undefined, { signal }).catch(() => signal?.throwIfAborted());
}

async function attempt<T>(connection: Connection, call: ApiCall<T>): Promise<Attempt<T>> {
  call.signal?.throwIfAborted();
  const body = JSON.stringify(call.body);
  // AbortSignal.any would do, but on Node 20 it lets a timeout be collected before it fires.
  const request = new AbortController();
  const abort = (): void => request.abort();
  const timer = setTimeout(abort, (ANSWER_SECONDS + (call.heldSeconds ?? 0)) * 1000);
  call.signal?.addEventListener("abort", abort);
  try {
    const response = await connection.fetch(`${connection.url}/api/v1${call.path}`, {
      method: call.method,
      headers: {
        authorization: `Bearer ${connection.key}`,
        ...(body && { "content-type": "application/json" }),
        ...(call.idempotencyKey && { "idempotency-key": call.idempotencyKey }),
      },
      body,
      redirect: "manual",
      signal: request.signal,
    });
    return interpret(response, await response.text(), call.expect);
  } catch (error) {
    call.signal?.throwIfAborted();
    const cause = error instanceof Error && isRecord(error.cause) ? error.cause.code : undefined;
    const why = typeof cause === "string" ? ` (${cause})` : "";
    return {
      outcome: failure("unavailable", `Countersign at ${connection.url} did not answer${why}.`),
      again: cause === "ECONNREFUSED" ? "safe" : "if repeatable",
    };
  } finally {
    clearTimeout(timer);
    call.signal?.removeEventListener("abort", abort);
  }
}

function interpret<T>({ ok, status }: Response, text: string, expect: ApiCall<T>["expect"]): Attempt<T> {
  const answer = parseJson(text);
  if (ok && expect(answer)) return { outcome: { ok: true, value: answer }, again: "never" };
  const problem = ok ? undefined : readProblem(answer);
  const serverFault = status >= 500;
  return {
    outcome:
      problem ??
      failure(serverFault ? "unavailable" : "internal", `The answer (HTTP ${status}) is not Countersign's.`),
    again: problem?.code === "rate_limited" ? "safe" : serverFault ? "if repeatable" : "never",
  };
}

function readProblem(answer: unknown): Failure | undefined {
  if (!isRecord(answer) || !isFailureCode(answer.code)) return undefined;
  const { code, detail, fields, retryAt } = answer;
  return {
    ...failure(code, typeof detail === "string" ? detail : FAILURES[code].title),
    ...(isRecord(fields) && { fields: fields as Record<string, string> }),
    ...(typeof retryAt === "string" && { retryAt }),
  };
}

function isFailureCode(code: unknown): code is FailureCode {
  return typeof code === "string" && Object.hasOwn(FAILURES, code);
}
