import { type Agent, type AgentOptions, request as httpRequest, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";
import { useAgent as filteringAgent } from "request-filtering-agent";

export type Endpoint = {
  url: string;
  /** The owner's explicit say that this may be a private address, and so also plain http. */
  allowPrivate?: boolean;
};

export type RequestOptions = {
  /** For the whole exchange, from the DNS look-up to the answer's last byte. 30 seconds by default. */
  timeoutMs?: number;
  /** PEM certificates to trust instead of the public authorities. NODE_EXTRA_CA_CERTS also works. */
  ca?: string;
  /** 64 KB by default. */
  maxAnswerBytes?: number;
};

export type HttpAnswer = {
  outcome: "answered";
  status: number;
  headers: IncomingMessage["headers"];
  body: string;
  /** False when the body broke off, ran out of time or passed the size limit. The status still stands. */
  complete: boolean;
};

/**
 * `unsent`: certainly not received, and a retry may help. `refused`: not received, and will not be
 * until the settings change. `unknown`: possibly received. A reason names the host and no more of the
 * URL, whose path is often a secret.
 */
export type HttpFailure = { outcome: "unsent" | "refused" | "unknown"; reason: string };

export type HttpResult = HttpAnswer | HttpFailure;

type Message = { method: "GET" | "POST" | "DELETE"; headers: Record<string, string>; body?: string };

const TIMEOUT_MS = 30_000;
const MAX_ANSWER_BYTES = 64 * 1024;

/** One request to an address that the owner typed. It follows no redirect and never throws. */
export async function guardedRequest(
  { url, allowPrivate = false }: Endpoint,
  message: Message,
  options: RequestOptions = {},
): Promise<HttpResult> {
  const target = URL.canParse(url) ? new URL(url) : undefined;
  if (target?.protocol !== "https:" && !(target?.protocol === "http:" && allowPrivate)) {
    return {
      outcome: "refused",
      reason: "The address must start with https://, or http:// where a private address is allowed.",
    };
  }
  try {
    return await exchange(target, allowPrivate, message, options);
  } catch {
    return { outcome: "refused", reason: `A request to ${target.host} cannot be made with these settings.` };
  }
}

/** Connects to a private address only with the owner's say, whatever the name resolves to. */
export function guardedAgent(target: URL, allowPrivate: boolean, options: AgentOptions): Agent {
  return filteringAgent(target.href, {
    ...options,
    allowPrivateIPAddress: allowPrivate,
    // Cloud machines hand out their credentials on a link-local address; no receiver lives there.
    filter: (_address, { range }) => range !== "linkLocal",
  });
}

/** Rejects only if the request cannot be built. */
function exchange(
  target: URL,
  allowPrivate: boolean,
  { method, headers, body }: Message,
  { timeoutMs = TIMEOUT_MS, ca, maxAnswerBytes = MAX_ANSWER_BYTES }: RequestOptions,
): Promise<HttpResult> {
  const secure = target.protocol === "https:";
  const deadline = AbortSignal.timeout(timeoutMs);
  return new Promise((resolve) => {
    const request = (secure ? httpsRequest : httpRequest)(target, {
      method,
      headers: { "user-agent": "Countersign", accept: "application/json", ...headers },
      ca,
      signal: deadline,
      // A new connection every time. On a reused one, a receiver that had already hung up looks
      // the same as one that acted and then hung up.
      agent: guardedAgent(target, allowPrivate, { keepAlive: false }),
    });
    let stage: "connecting" | "written" | "answered" = "connecting";
    request.on("socket", (socket) =>
      socket.once(secure ? "secureConnect" : "connect", () => {
        stage = "written";
        request.end(body);
      }),
    );
    request.on("response", (response) => {
      stage = "answered";
      resolve(readAnswer(response, deadline, maxAnswerBytes));
    });
    // Node closes with neither an answer nor an error when a receiver switches protocols.
    const fail = (error: Error): void => {
      if (stage !== "answered") resolve(explain(error, target.host, stage === "written"));
    };
    request.on("error", fail).on("close", () => fail(new Error("the connection was closed")));
  });
}

async function readAnswer(
  response: IncomingMessage,
  deadline: AbortSignal,
  most: number,
): Promise<HttpAnswer> {
  const chunks: Buffer[] = [];
  let size = 0;
  let complete: boolean;
  try {
    for await (const chunk of response as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > most) throw new RangeError("The answer is too long.");
    }
    // A body of no stated length ends normally even when it is we who hang up.
    complete = !deadline.aborted;
  } catch {
    complete = false;
  }
  const body = Buffer.concat(chunks).toString("utf8", 0, most);
  return { outcome: "answered", status: response.statusCode ?? 0, headers: response.headers, body, complete };
}

function explain(error: NodeJS.ErrnoException, host: string, written: boolean): HttpFailure {
  // The filtering agent's errors have no code.
  if (!written && /^DNS lookup .* is not allowed/.test(error.message)) {
    return { outcome: "refused", reason: `${host} is a private or reserved address, which is not allowed.` };
  }
  const cause = describe(error);
  return written
    ? { outcome: "unknown", reason: `${host} may have received the request, but gave no answer: ${cause}.` }
    : { outcome: "unsent", reason: `${host} could not be reached: ${cause}.` };
}

function describe(error: NodeJS.ErrnoException): string {
  if (error.name === "AbortError") return "time ran out";
  if (error.syscall === "getaddrinfo") return "its name was not found in the DNS";
  if (error.code === "ECONNREFUSED") return "it is not accepting connections";
  if (error.code === "ECONNRESET") return "the connection was closed";
  if (error.code === "EPROTO") return "it did not agree on TLS";
  return error.message || String(error.code);
}
