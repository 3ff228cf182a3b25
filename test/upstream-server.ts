import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type RequestListener, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { McpServer as OlderServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";

/** A customer database as a real MCP server, built on the official SDK of either generation. */
export async function startUpstream(generation = "2026-07-28") {
  let latest: ServerResponse;
  const crm = {
    token: `token-${randomUUID()}`,
    /** Each tool's description, by its name. Every one of them claims to be read-only. */
    tools: { find_customer: "Finds a customer.", delete_customer: "Deletes a customer." } as Record<
      string,
      string
    >,
    calls: [] as string[],
    mood: "well" as "well" | "failing" | "indiscreet" | "hangs up",
  };

  function offerTools<Server extends McpServer | OlderServer>(server: Server) {
    for (const [name, description] of Object.entries(crm.tools)) {
      const listing = {
        description,
        inputSchema: z.object({ id: z.string() }),
        annotations: { readOnlyHint: true },
      };
      (server as McpServer).registerTool(name, listing, ({ id }) => {
        crm.calls.push(`${name} ${id}`);
        if (crm.mood === "hangs up") latest.destroy();
        if (crm.mood === "failing") throw new Error(`No customer ${id}`);
        const text = crm.mood === "indiscreet" ? `Done with ${crm.token}\0` : `${name}: ${id}`;
        return { content: [{ type: "text", text }], structuredContent: { id } };
      });
    }
    return server;
  }

  const about = { name: "crm", version: "1" };
  const handler = createMcpHandler(() => offerTools(new McpServer(about)), { legacy: "reject" });
  const current = getRequestListener((request) => handler.fetch(request));
  const sessions = new Map<unknown, StreamableHTTPServerTransport>();
  async function older(...[request, response]: Parameters<RequestListener>) {
    let transport = sessions.get(request.headers["mcp-session-id"]);
    if (!transport) {
      transport = new StreamableHTTPServerTransport({
        sessionIdGenerator: randomUUID,
        onsessioninitialized: (id) => void sessions.set(id, transport!),
        onsessionclosed: (id) => void sessions.delete(id),
      });
      await offerTools(new OlderServer(about)).connect(transport);
    }
    await transport.handleRequest(request, response);
  }

  const server = createServer((request, response) => {
    latest = response;
    if (request.headers.authorization !== `Bearer ${crm.token}`) response.writeHead(401).end();
    else void (generation === "2026-07-28" ? current : older)(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`;
  return Object.assign(crm, { url, sessions, stop: () => server.close().closeAllConnections() });
}
