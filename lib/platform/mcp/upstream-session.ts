// Speaks to another MCP server, of either protocol generation, through the same guard as a webhook.
import {
  type CallToolResult,
  Client,
  ProtocolError,
  ProtocolErrorCode,
  StreamableHTTPClientTransport,
  type Tool,
} from "@modelcontextprotocol/client";
import { excerpt } from "@/lib/contract/text";
import { messageOf } from "@/lib/contract/wording";
import { VERSION } from "../version";
import { type Endpoint, guardedRequest, type HttpFailure } from "../webhook/guarded-request";

export type Upstream = Endpoint & { credential: string };

export type Session = {
  tools: Tool[];
  /** Sends one request, and never a second. */
  call(
    tool: Tool,
    input: Record<string, unknown>,
  ): Promise<{ outcome: "answered"; result: CallToolResult } | HttpFailure>;
};

const MOST_ANSWER_BYTES = 1024 * 1024;
const NEVER_STARTED: number[] = [ProtocolErrorCode.InvalidParams, ProtocolErrorCode.MethodNotFound];

/** Connects, lists the tools and hands them to `work`. A failure before that has certainly caused nothing. */
export async function withUpstream<T>(
  upstream: Upstream,
  timeoutMs: number,
  work: (session: Session) => Promise<T> | T,
): Promise<{ outcome: "reached"; value: T } | { outcome: "unsent" | "refused"; reason: string }> {
  const wire = new Wire(upstream, Date.now() + timeoutMs);
  const limit = { signal: AbortSignal.timeout(timeoutMs), timeout: timeoutMs };
  const client = new Client(
    { name: "countersign", version: VERSION },
    { versionNegotiation: { mode: "auto" }, inputRequired: { autoFulfill: false } },
  );
  const transport = new StreamableHTTPClientTransport(new URL(upstream.url), {
    fetch: (_url, init) => wire.send(init),
  });

  const call: Session["call"] = async (tool, input) => {
    try {
      // Given the definition, the SDK does not retry; without an output schema, it hides no result.
      const options = { ...limit, toolDefinition: { ...tool, outputSchema: undefined } };
      return {
        outcome: "answered",
        result: await client.callTool({ name: tool.name, arguments: input }, options),
      };
    } catch (error) {
      return wire.explain(error);
    }
  };

  try {
    let tools: Tool[];
    try {
      await client.connect(transport, limit);
      ({ tools } = await client.listTools(undefined, limit));
    } catch (error) {
      const { outcome, reason } = wire.explain(error);
      return { outcome: outcome === "refused" ? outcome : "unsent", reason };
    }
    return { outcome: "reached", value: await work({ tools, call }) };
  } finally {
    await transport.terminateSession().catch(() => {});
    await client.close();
  }
}

/** The SDK's errors do not say whether a request arrived, so that is noted as each one is made. */
class Wire {
  private fault: HttpFailure | undefined;
  private readonly host: string;

  constructor(
    private readonly upstream: Upstream,
    private readonly until: number,
  ) {
    this.host = new URL(upstream.url).host;
  }

  async send({ method, headers: given, body }: RequestInit = {}): Promise<Response> {
    // Countersign has no use for the server's standing stream.
    if (method !== "POST" && method !== "DELETE") return new Response(null, { status: 405 });
    const { credential } = this.upstream;
    const headers = {
      ...Object.fromEntries(new Headers(given)),
      ...(credential && { authorization: `Bearer ${credential}` }),
    };
    const answer = await guardedRequest(
      this.upstream,
      { method, headers, body: typeof body === "string" ? body : undefined },
      { timeoutMs: Math.max(1, this.until - Date.now()), maxAnswerBytes: MOST_ANSWER_BYTES },
    );
    if (answer.outcome !== "answered") return this.fail(answer);
    if (!answer.complete)
      return this.fail({
        outcome: "unknown",
        reason: `The answer of ${this.host} broke off, or passed the limit of 1 MB.`,
      });

    const { status } = answer;
    const outcome = status === 429 ? "unsent" : status >= 400 && status < 500 ? "refused" : "unknown";
    const hint = status === 401 || status === 403 ? " Check its credential." : "";
    const fault: HttpFailure = { outcome, reason: `${this.host} answered HTTP ${status}.${hint}` };
    // The SDK would follow a redirect by sending the call again.
    if (status >= 300 && status < 400) return this.fail(fault);
    this.fault = status >= 400 ? fault : undefined;
    const passed = Object.entries(answer.headers).map(([name, value]): [string, string] => [
      name,
      String(value),
    ]);
    return new Response(answer.body || null, { status, headers: passed });
  }

  explain(error: unknown): HttpFailure {
    if (this.fault) return this.fault;
    const neverStarted = error instanceof ProtocolError && NEVER_STARTED.includes(error.code);
    const cause = excerpt(messageOf(error), 2000);
    return { outcome: neverStarted ? "refused" : "unknown", reason: `${this.host} gave no result: ${cause}` };
  }

  private fail(fault: HttpFailure): never {
    this.fault = fault;
    throw new Error(fault.reason);
  }
}
