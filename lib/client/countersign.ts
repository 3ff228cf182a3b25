import { randomUUID } from "node:crypto";
import type { z } from "zod";
import type { reservationRequest, ReservationView } from "@/lib/contract/budget";
import {
  type DraftCheck,
  type DraftState,
  type DraftView,
  hasEnded,
  type Proposal,
  type report,
} from "@/lib/contract/draft";
import type { MessagePage } from "@/lib/contract/inbound";
import type { Outcome } from "@/lib/contract/outcome";
import type { runOpening, RunStep, RunView } from "@/lib/contract/run";
import { type ApiCall, callApi, type Connection, pauseAfter, pauseFor } from "./call-api";
import {
  type DraftPage,
  isCheck,
  isClaimOf,
  isDraft,
  isMessagePage,
  isPage,
  isReservation,
  isRun,
} from "./check-answers";

export type ClientOptions = {
  /** Default: `COUNTERSIGN_URL`. */
  url?: string;
  /** The agent's key. Default: `COUNTERSIGN_KEY`. */
  key?: string;
  /** How long one call keeps trying while the server is away or busy. Default: 30. */
  retrySeconds?: number;
  fetch?: typeof fetch;
};

export type Abortable = { signal?: AbortSignal };
export type Report = z.infer<typeof report>;
export type ReservationRequest = z.input<typeof reservationRequest>;
export type ListQuery = { state?: DraftState; runId?: string; limit?: number; cursor?: string };
export type MessageQuery = { cursor?: string; limit?: number; wait?: number };
export type RunOpening = z.input<typeof runOpening>;

// Short enough for any proxy to leave the request open.
const POLL_SECONDS = 25;

/** The agent API. Every answer is a value: a method throws only when its `signal` is aborted. */
export class Countersign {
  readonly #connection: Connection;

  constructor(options: ClientOptions = {}) {
    const { url = process.env.COUNTERSIGN_URL ?? "", key = process.env.COUNTERSIGN_KEY ?? "" } = options;
    const address = URL.parse(url);
    if (!address || !/^https?:$/.test(address.protocol) || address.username || address.password) {
      throw new Error("Set COUNTERSIGN_URL to the server's address, such as http://127.0.0.1:3000.");
    }
    if (!/^[!-~]+$/.test(key.trim())) throw new Error("Set COUNTERSIGN_KEY to the agent's key.");
    this.#connection = {
      url: address.origin + address.pathname.replace(/(\/api\/v1)?\/?$/, ""),
      key: key.trim(),
      fetch: options.fetch ?? ((input, init) => fetch(input, init)),
      retrySeconds: options.retrySeconds ?? 30,
    };
  }

  /** Hands in a draft. With your own `idempotencyKey`, a restarted agent gets the same draft back. */
  submit(
    proposal: Proposal,
    options: Abortable & { idempotencyKey?: string } = {},
  ): Promise<Outcome<DraftView>> {
    const { idempotencyKey = randomUUID(), signal } = options;
    return this.#post("/drafts", { body: proposal, idempotencyKey, signal });
  }

  /** What would become of a proposal if it were submitted now. It makes no draft and reserves nothing. */
  check(body: Proposal, { signal }: Abortable = {}): Promise<Outcome<DraftCheck>> {
    return callApi(this.#connection, {
      method: "POST",
      path: "/drafts/check",
      body,
      signal,
      expect: isCheck,
    });
  }

  get(id: string, { signal }: Abortable = {}): Promise<Outcome<DraftView>> {
    return callApi(this.#connection, { method: "GET", path: pathOf(id), signal, expect: isDraft });
  }

  /**
   * The draft, once it has ended or the agent has something to do, or as it stands after `seconds`.
   * The wait outlasts restarts of the server.
   */
  async wait(id: string, options: Abortable & { seconds?: number } = {}): Promise<Outcome<DraftView>> {
    const { seconds = Infinity, signal } = options;
    const until = Date.now() + seconds * 1000;
    const once = { ...this.#connection, retrySeconds: 0 };
    for (let failures = 0; ;) {
      const asked = Date.now();
      const heldSeconds = Math.max(0, Math.min(Math.ceil((until - asked) / 1000), POLL_SECONDS));
      const path = `${pathOf(id)}?wait=${heldSeconds}`;
      const found = await callApi(once, { method: "GET", path, heldSeconds, signal, expect: isDraft });
      const settled = found.ok ? needsAgent(found.value) : !PASSING.has(found.code);
      if (settled || Date.now() >= until) return found;
      // A server that is stopping answers at once, and must not be asked in a tight loop.
      const pause = found.ok ? asked + 250 - Date.now() : pauseAfter(found, failures);
      failures = found.ok ? 0 : failures + 1;
      await pauseFor(Math.min(pause, until - Date.now()), signal);
    }
  }

  revise(id: string, proposal: Proposal, { signal }: Abortable = {}): Promise<Outcome<DraftView>> {
    return this.#post(`${pathOf(id)}/revisions`, { body: proposal, unrepeatable: true, signal });
  }

  cancel(id: string, { signal }: Abortable = {}): Promise<Outcome<DraftView>> {
    return this.#post(`${pathOf(id)}/cancel`, { body: {}, signal });
  }

  /** Uses up the clearance. It succeeds once: act only then, and only on the payload it returns. */
  claim(id: string, payloadHash: string, { signal }: Abortable = {}): Promise<Outcome<DraftView>> {
    const expect = (answer: unknown): answer is DraftView => isClaimOf(answer, id, payloadHash);
    return this.#post(`${pathOf(id)}/claim`, { body: { payloadHash }, signal, expect });
  }

  report(id: string, what: Report, { signal }: Abortable = {}): Promise<Outcome<DraftView>> {
    return this.#post(`${pathOf(id)}/report`, { body: what, signal });
  }

  /** One page of this agent's drafts, newest first. */
  list(query: ListQuery = {}, { signal }: Abortable = {}): Promise<Outcome<DraftPage>> {
    const path = `/drafts?${searchOf(query)}`;
    return callApi(this.#connection, { method: "GET", path, signal, expect: isPage });
  }

  /** Holds US dollars against the budgets. Spend only if it succeeds and is `open`, then `settle`. */
  reserve(
    body: ReservationRequest,
    options: Abortable & { idempotencyKey?: string } = {},
  ): Promise<Outcome<ReservationView>> {
    const { idempotencyKey = randomUUID(), signal } = options;
    const path = "/reservations";
    return callApi(this.#connection, {
      method: "POST",
      path,
      body,
      idempotencyKey,
      signal,
      expect: isReservation,
    });
  }

  /** Charges what it cost, and frees the rest. */
  settle(id: string, amount: string, { signal }: Abortable = {}): Promise<Outcome<ReservationView>> {
    const path = `/reservations/${encodeURIComponent(id)}/settle`;
    return callApi(this.#connection, {
      method: "POST",
      path,
      body: { amount },
      signal,
      expect: isReservation,
    });
  }

  /** What people in the Directory wrote to this agent, oldest first. With `wait`, it waits that many seconds for one. */
  messages(query: MessageQuery = {}, { signal }: Abortable = {}): Promise<Outcome<MessagePage>> {
    const path = `/messages?${searchOf(query)}`;
    return callApi(this.#connection, {
      method: "GET",
      path,
      heldSeconds: query.wait,
      signal,
      expect: isMessagePage,
    });
  }

  /** Opening a run again changes nothing. */
  openRun(opening: RunOpening = {}, { signal }: Abortable = {}): Promise<Outcome<RunView>> {
    const body = { ...opening, id: opening.id ?? randomUUID() };
    return callApi(this.#connection, { method: "POST", path: "/runs", body, signal, expect: isRun });
  }

  /** Puts a step on the Record, as the agent's own account. */
  recordStep(runId: string, body: RunStep, { signal }: Abortable = {}): Promise<Outcome<RunView>> {
    const path = `/runs/${encodeURIComponent(runId)}/steps`;
    return callApi(this.#connection, {
      method: "POST",
      path,
      body,
      unrepeatable: true,
      signal,
      expect: isRun,
    });
  }

  #post(path: string, call: Partial<ApiCall<DraftView>>): Promise<Outcome<DraftView>> {
    return callApi(this.#connection, { method: "POST", path, expect: isDraft, ...call });
  }
}

/** Failures that waiting can cure. */
const PASSING = new Set(["unavailable", "rate_limited"]);

export function needsAgent({ state, next }: DraftView): boolean {
  return hasEnded(state) || next === "claim" || next === "revise" || next === "report";
}

function pathOf(id: string): string {
  return `/drafts/${encodeURIComponent(id)}`;
}

function searchOf(query: ListQuery | MessageQuery): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
}
