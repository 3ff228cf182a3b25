// Bounds the memory that request bodies take at once, by turning a request away before its body is read.
import type { IncomingMessage, ServerResponse } from "node:http";
import { LIMITS } from "@/lib/contract/limits";
import { type Failure, failure, FAILURES, problemOf } from "@/lib/contract/outcome";

export type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<unknown>;

const MB = 1024 * 1024;
/** A body this small always gets in, so that no upload can keep out a decision or a claim. */
const SMALL_BYTES = 16 * 1024;
const ROOM = { each: LIMITS.requestBytes + 2 * MB, all: 2 * LIMITS.requestBytes + 4 * MB };

const OWN_SHARE_FULL = failure(
  "rate_limited",
  "You have too many large requests under way, so this one was not read. Try again when one is answered.",
);
const FULL = failure(
  "unavailable",
  "Countersign is busy with other large requests and did nothing. Try again in a moment.",
);

export function turnAway(response: ServerResponse, why: Failure): void {
  response
    .writeHead(FAILURES[why.code].status, { "content-type": "application/problem+json", "retry-after": "1" })
    .end(JSON.stringify(problemOf(why)));
}

/** Callers are told apart by what they present, unchecked: a false key is refused at once, and frees its share. */
export function callerOf({ headers }: IncomingMessage): string {
  return String(headers.authorization ?? headers["x-api-key"] ?? headers.cookie);
}

export function limitIntake(handle: Handler, room = ROOM): Handler {
  const shares = new Map<string, number>();
  let total = 0;

  function add(caller: string, bytes: number): void {
    const share = (shares.get(caller) ?? 0) + bytes;
    if (share > 0) shares.set(caller, share);
    else shares.delete(caller);
    total += bytes;
  }

  return (request, response) => {
    const { headers } = request;
    const declared = Number(headers["content-length"] ?? 0);
    const undeclared = headers["transfer-encoding"] !== undefined;
    if (!undeclared && declared <= SMALL_BYTES) return handle(request, response);

    const caller = callerOf(request);
    let held = 0;
    function take(bytes: number): Failure | undefined {
      if ((shares.get(caller) ?? 0) + bytes > room.each) return OWN_SHARE_FULL;
      if (total + bytes > room.all) return FULL;
      add(caller, bytes);
      held += bytes;
      return undefined;
    }

    // One that is past the size limit is left for its handler to refuse, in that handler's own words.
    const refused = take(Math.min(declared, LIMITS.requestBytes));
    if (refused) return Promise.resolve(turnAway(response, refused));

    let arrived = 0;
    const count = ({ length }: Buffer): void => {
      arrived += length;
      // Its handler is already reading, so the only safe refusal is to end the request short.
      if (arrived > SMALL_BYTES && take(arrived - held)) request.destroy(new Error(FULL.message));
    };
    // Unlike `on`, this watches the body without starting its flow.
    if (undeclared) request.prependListener("data", count);

    const handled = handle(request, response);
    const release = (): void => add(caller, -held);
    response.once("close", () => {
      request.off("data", count);
      // A caller who hangs up after sending everything leaves the body with its handler.
      if (request.readableEnded) void handled.then(release, release);
      else release();
    });
    return handled;
  };
}
