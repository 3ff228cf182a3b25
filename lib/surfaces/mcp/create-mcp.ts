import type { HttpBindings } from "@hono/node-server";
import { ProtocolErrorCode } from "@modelcontextprotocol/server";
import { Hono } from "hono";
import { ExactJsonError, parseExactJson } from "@/lib/contract/exact-json";
import { LIMITS } from "@/lib/contract/limits";
import { FAILURES } from "@/lib/contract/outcome";
import type { AgentActor } from "@/lib/domain/directory/authenticate-agent";
import type { Installation } from "@/lib/domain/installation";
import { readBytes } from "@/lib/platform/read-bytes";
import { authorise, MCP_PATH, METADATA_PATH } from "./authorise";
import { serveRequest } from "./serve-request";

type McpEnv = { Bindings: HttpBindings; Variables: { agent: AgentActor } };

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** The MCP server, over streamable HTTP. `stopping` ends every wait. */
export function createMcp(app: Installation, stopping: AbortSignal): Hono<McpEnv> {
  const mcp = new Hono<McpEnv>();

  mcp.get(METADATA_PATH, (c) =>
    c.json({
      resource: app.settings.appUrl + MCP_PATH,
      resource_name: "Countersign",
      bearer_methods_supported: ["header"],
    }),
  );

  mcp.use(MCP_PATH, async (c, next) => {
    const agent = await authorise(app, c.req.raw);
    if ("status" in agent) return agent;
    c.set("agent", agent);
    return next();
  });

  mcp.post(MCP_PATH, async (c) => {
    const body = await readBytes(c.env.incoming);
    if (!body.ok) return rpcError(FAILURES[body.code].status, ProtocolErrorCode.InvalidRequest, body.message);
    let message: unknown;
    try {
      message = parseExactJson(utf8.decode(body.value), LIMITS.jsonDepth);
    } catch (error) {
      const why = error instanceof ExactJsonError ? error.message : "The body is not valid UTF-8.";
      return rpcError(400, ProtocolErrorCode.ParseError, why);
    }
    if (Array.isArray(message))
      return rpcError(400, ProtocolErrorCode.InvalidRequest, "Send one message at a time.");
    return serveRequest(
      { app, agent: c.var.agent, signals: [stopping, c.req.raw.signal] },
      c.req.raw,
      message,
    );
  });

  mcp.all(MCP_PATH, (c) => c.body(null, 405, { allow: "POST" }));
  return mcp;
}

function rpcError(status: number, code: number, message: string): Response {
  return Response.json({ jsonrpc: "2.0", id: null, error: { code, message } }, { status });
}
