import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { chatAnswer, messagesAnswer, responsesAnswer, type Said } from "./model-answers";

export const PROVIDER_KEY = "sk-provider-0123456789";

export type ModelRequest = {
  url: string;
  headers: IncomingHttpHeaders;
  body: {
    model: string;
    stream?: boolean;
    stream_options?: { include_usage?: boolean };
    messages?: { role: string; content: unknown }[];
    [field: string]: unknown;
  };
  /** Resolves when the answer has ended or the gateway has hung up. */
  closed: Promise<unknown>;
};

export type Reply = Partial<Said> & {
  /** Answers with this status and an error instead. */
  status?: number;
  /** Takes over from the mock, with the events or the one body that it would have written. */
  write?: (response: ServerResponse, parts: string[]) => unknown;
};

/** Says what the model answers. A string is its text. */
export type Script = (request: ModelRequest) => Reply | string | Promise<Reply | string>;

/** A stand-in for OpenAI and Anthropic on a loopback port. Close it when done: `onTestFinished(provider.close)`. */
export async function startModelProvider(script: Script = () => ({})) {
  const requests: ModelRequest[] = [];
  async function answer(incoming: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const { url = "", headers } = incoming;
    const body = (await json(incoming)) as ModelRequest["body"];
    const request = { url, headers, body, closed: once(response, "close") };
    requests.push(request);
    const path = url.split("?")[0];
    const key =
      path === "/v1/messages" ? headers["x-api-key"] : headers.authorization?.slice("Bearer ".length);
    if (key !== PROVIDER_KEY) return fail(response, 401, `Incorrect API key provided: ${String(key)}`);

    const scripted = await script(request);
    const { status, write, ...reply }: Reply = typeof scripted === "string" ? { text: scripted } : scripted;
    const said = { model: body.model, text: "Hello from the model.", input: 20, output: 10, ...reply };
    if (status) return fail(response, status, said.text);
    const wire =
      path === "/v1/chat/completions"
        ? chatAnswer(said, body.stream_options?.include_usage === true)
        : path === "/v1/responses"
          ? responsesAnswer(said)
          : path === "/v1/messages" && messagesAnswer(said);
    if (!wire) return fail(response, 404, "Unknown request URL");

    const parts = body.stream ? wire.events : [JSON.stringify(wire.whole)];
    const type = body.stream ? "text/event-stream; charset=utf-8" : "application/json";
    response.writeHead(200, {
      "content-type": type,
      "x-request-id": "req_1",
      "openai-organization": "private",
    });
    if (write) return write(response, parts);
    for (const part of parts) response.write(part);
    return response.end();
  }
  const server = createServer((incoming, response) => void answer(incoming, response)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    origin,
    requests,
    /** For a company file. Clients then use `<countersign>/gateway/openai` and `<countersign>/gateway/anthropic`. */
    providers: [
      { name: "openai", api: "openai" as const, baseUrl: `${origin}/v1`, key: PROVIDER_KEY },
      { name: "anthropic", api: "anthropic" as const, baseUrl: origin, key: PROVIDER_KEY },
    ],
    close: () => server.close().closeAllConnections(),
  };
}

function fail(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { "content-type": "application/json" });
  response.end(JSON.stringify({ type: "error", error: { type: "api_error", message } }));
}
