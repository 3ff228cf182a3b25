import {
  type Agent,
  request as httpRequest,
  type IncomingHttpHeaders,
  type IncomingMessage,
} from "node:http";
import { request as httpsRequest } from "node:https";
import { SECOND } from "@/lib/contract/duration";
import type { Provider } from "@/lib/domain/budgets/providers/provider-changes";
import { guardedAgent } from "@/lib/platform/webhook/guarded-request";

/** Shorter than servers keep an idle connection, since a call lost on a dead one is charged in full. */
const IDLE_MS = 4 * SECOND;
const PASSED_HEADERS = ["accept", "anthropic-version", "anthropic-beta", "openai-beta"];
const PASSED_PARAMETERS = ["beta", "api-version"];

export type Outbound = {
  provider: Provider;
  key: string;
  path: string;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  text: string;
};

/** `sent` is false only when the provider certainly received nothing. */
export type Reached = { answer: IncomingMessage } | { answer?: undefined; sent: boolean };

export type Reach = (outbound: Outbound, signal: AbortSignal) => Promise<Reached>;

/** Calls providers over connections that are kept open. It follows no redirect and repeats nothing. */
export function createReach(): Reach {
  const agents = new Map<string, Agent>();

  return ({ provider, key, path, query, headers, text }, signal) => {
    const target = new URL(path, provider.baseUrl.replace(/\/?$/, "/"));
    for (const [name, value] of query)
      if (PASSED_PARAMETERS.includes(name)) target.searchParams.set(name, value);
    const secure = target.protocol === "https:";
    const pool = `${secure} ${provider.allowPrivate}`;
    const agent =
      agents.get(pool) ?? guardedAgent(target, provider.allowPrivate, { keepAlive: true, timeout: IDLE_MS });
    agents.set(pool, agent);

    return new Promise((resolve) => {
      const request = (secure ? httpsRequest : httpRequest)(target, {
        method: "POST",
        agent,
        signal,
        headers: {
          ...Object.fromEntries(Object.entries(headers).filter(([name]) => PASSED_HEADERS.includes(name))),
          ...(provider.api === "anthropic" ? { "x-api-key": key } : { authorization: `Bearer ${key}` }),
          "content-type": "application/json",
          "accept-encoding": "identity",
          "user-agent": "Countersign",
        },
      });
      let sent = false;
      function send(): void {
        sent = true;
        request.end(text);
      }
      request.on("socket", (socket) =>
        request.reusedSocket ? send() : socket.once(secure ? "secureConnect" : "connect", send),
      );
      request.on("response", (answer) => resolve({ answer }));
      request.on("error", () => resolve({ sent })).on("close", () => resolve({ sent }));
    });
  };
}
