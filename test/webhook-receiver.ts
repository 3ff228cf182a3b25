import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { createServer as createTlsServer } from "node:https";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { Webhook } from "standardwebhooks";
import { newWebhookSecret } from "../lib/platform/webhook/send-webhook";
import { loopbackCertificate } from "./smtp-certificate";

export type WebhookFault = {
  /** A number is a status to answer with. */
  does: "drop" | "hang" | number;
  /** Carry out the act first, so that only the answer is lost. */
  commits?: boolean;
  /** Ends a hang: the act's own answer then follows, if anyone is still there to hear it. */
  until?: Promise<unknown>;
  /** Deliveries, by default. */
  on?: "delivery" | "look-up";
  /** How often it strikes. Always, by default. */
  times?: number;
  body?: object;
  headers?: Record<string, string>;
};

export type WebhookReceiverOptions = {
  secret?: string;
  /** Takes posts without a signature, as a chat service does. */
  unsigned?: boolean;
  /** With `false`, a repeated key acts again. */
  deduplicates?: boolean;
  /** The body of the nth success. `{ reference: "REF-n" }` by default. */
  receipt?: (n: number) => object;
  fault?: WebhookFault;
  tls?: boolean;
};

export type HeardRequest = { method: string; id: string; headers: IncomingMessage["headers"]; body: string };

export type TestWebhookReceiver = {
  /** Takes deliveries (POST) and look-ups (GET). */
  url: string;
  secret: string;
  allowPrivate: true;
  ca?: string;
  /** Everything heard, whatever became of it. */
  requests: HeardRequest[];
  /** What was carried out. */
  acts: { id: string; body: unknown }[];
  setFault: (fault?: WebhookFault) => void;
  close: () => Promise<void>;
};

/** A receiver on a free loopback port. It is itself the endpoint to pass to `sendWebhook`. */
export async function startWebhookReceiver(
  options: WebhookReceiverOptions = {},
): Promise<TestWebhookReceiver> {
  const { secret = newWebhookSecret(), receipt = (n) => ({ reference: `REF-${n}` }) } = options;
  const requests: HeardRequest[] = [];
  const acts: TestWebhookReceiver["acts"] = [];
  const firstResults = new Map<string, object>();
  let fault = options.fault;

  function takeFault(on: WebhookFault["on"]): WebhookFault | undefined {
    if (!fault || (fault.on ?? "delivery") !== on || fault.times === 0) return undefined;
    return (fault = { ...fault, times: (fault.times ?? Infinity) - 1 });
  }

  function act({ id, body }: HeardRequest): object {
    const first = firstResults.get(id);
    if (first && options.deduplicates !== false && !options.unsigned) return first;
    const result = receipt(acts.push({ id, body: JSON.parse(body) }));
    firstResults.set(id, first ?? result);
    return result;
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = "", headers } = request;
    const heard = { method, headers, id: String(headers["webhook-id"] ?? ""), body: await text(request) };
    requests.push(heard);
    function answer(status: number, body: object = {}, more: Record<string, string> = {}): void {
      response.writeHead(status, { "content-type": "application/json", ...more }).end(JSON.stringify(body));
    }
    if (!options.unsigned && !isSigned(heard, secret)) return answer(401, { error: "Bad signature" });

    const strike = takeFault(method === "GET" ? "look-up" : "delivery");
    if (strike) {
      const result = strike.commits && method === "POST" ? act(heard) : undefined;
      if (strike.does === "drop") request.socket.destroy();
      else if (strike.does !== "hang") answer(strike.does, strike.body, strike.headers);
      else await strike.until?.then(() => answer(200, result));
    } else if (method === "GET") {
      answer(firstResults.has(heard.id) ? 200 : 404, firstResults.get(heard.id), { "webhook-id": heard.id });
    } else {
      answer(200, act(heard));
    }
  }

  const certificate = options.tls ? loopbackCertificate() : undefined;
  const server = certificate ? createTlsServer(certificate) : createServer();
  server.on("request", (request: IncomingMessage, response: ServerResponse) => {
    handle(request, response).catch(() => response.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `${certificate ? "https" : "http"}://127.0.0.1:${(server.address() as AddressInfo).port}/hook`,
    secret,
    allowPrivate: true,
    ca: certificate?.cert,
    requests,
    acts,
    setFault: (next) => void (fault = next),
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

function isSigned({ body, headers }: HeardRequest, secret: string): boolean {
  try {
    new Webhook(secret).verify(body, headers as Record<string, string>, { jsonParse: false });
    return true;
  } catch {
    return false;
  }
}
