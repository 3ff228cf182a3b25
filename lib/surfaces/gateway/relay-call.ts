import type { IncomingMessage, ServerResponse } from "node:http";
import { HOUR } from "@/lib/contract/duration";
import { failure } from "@/lib/contract/outcome";
import type { Call, Quote } from "@/lib/domain/budgets/quote-call";
import { CALL_LEASE, type Ending, renewCall, settleCall } from "@/lib/domain/budgets/settle-spend";
import { SYSTEM } from "@/lib/domain/directory/caller";
import type { Installation } from "@/lib/domain/installation";
import { perform } from "@/lib/domain/record/perform";
import { hideSecrets } from "@/lib/platform/hide-secrets";
import { log } from "@/lib/platform/log";
import { passAnswer, passedHeaders, readWhole } from "./pass-answer";
import type { Outbound, Reach } from "./reach-provider";
import { refusal } from "./refusal";

const LONGEST_CALL = HOUR;
const UNSENT: Ending = { basis: "unsent", cost: "0" };

export type Relay = { id: string; call: Call; quote: Quote; outbound: Outbound; response: ServerResponse };

/** How a call ended, and how to tell the caller once that is on the Record. */
type Ended = { ending: Ending; finish(): Response | void };

/** Makes a call whose cost is reserved, and settles it. Returns an answer only if none has been written. */
export async function relayCall(app: Installation, reach: Reach, relay: Relay): Promise<Response | void> {
  const { id, response } = relay;
  const stop = new AbortController();
  const hangUp = (): void => stop.abort();
  response.once("close", hangUp);
  const deadline = setTimeout(hangUp, LONGEST_CALL);
  const renewing = setInterval(() => {
    perform(app, renewCall, SYSTEM, { id }).catch((err: unknown) =>
      log.warn({ err }, "A reservation was not renewed"),
    );
  }, CALL_LEASE / 4);
  try {
    const ended = await exchange(reach, relay, stop.signal);
    const settled = await perform(app, settleCall, SYSTEM, { id, ...ended.ending });
    if (!settled.ok)
      log.warn({ id, cause: settled.message }, "A model call stays charged at its reservation");
    return ended.finish();
  } finally {
    response.off("close", hangUp);
    clearTimeout(deadline);
    clearInterval(renewing);
  }
}

async function exchange(reach: Reach, relay: Relay, signal: AbortSignal): Promise<Ended> {
  const { call, quote, outbound, response } = relay;
  const { name } = call.provider;
  if (response.destroyed) return { ending: UNSENT, finish: () => undefined };

  const reached = await reach(outbound, signal);
  if (!reached.answer) {
    const what = reached.sent ? "gave no answer" : "could not be reached at the address that the owner gave";
    const finish = (): Response => refusal(failure("unavailable", `${name} ${what}.`), 502);
    return { ending: reached.sent ? { basis: "broken" } : UNSENT, finish };
  }
  if (Number(reached.answer.statusCode) >= 300) return passError(reached.answer, relay);

  const { whole, usage } = await passAnswer(call, reached.answer, response, signal);
  return {
    ending: usage || whole ? quote.charge(usage) : { basis: "broken" },
    // An answer that broke off must not look complete to the caller.
    finish: whole ? () => void response.end() : () => void response.destroy(),
  };
}

async function passError(answer: IncomingMessage, { outbound, response }: Relay): Promise<Ended> {
  const { key, provider } = outbound;
  const status = Number(answer.statusCode);
  const text = (await readWhole(answer))?.toString() ?? "";
  const ending: Ending = isCertainlyFree(status, text)
    ? { basis: "declined", cost: "0" }
    : { basis: "provider_error" };

  // A provider's 401 quotes part of the key, and would read as if the agent's own key were wrong.
  if (status === 401 || status < 400) {
    const what =
      status === 401 ? "does not accept the key that Countersign holds" : "answered with a redirect";
    const message = `${provider.name} ${what}. The owner can put that right under Connections, Models.`;
    return { ending, finish: () => refusal(failure("provider_failed", message)) };
  }
  const shown = hideSecrets(text, [key]);
  return { ending, finish: () => void response.writeHead(status, passedHeaders(answer)).end(shown) };
}

/** Turned away before any work. A time-out, a fault or a content filter can come after work that is charged. */
function isCertainlyFree(status: number, text: string): boolean {
  if (status === 529) return true;
  return (
    status >= 400 && status < 499 && status !== 408 && status !== 424 && !text.includes("content_filter")
  );
}
