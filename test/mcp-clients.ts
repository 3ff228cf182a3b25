import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Client as OlderClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport as OlderTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { CallToolResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { onTestFinished } from "vitest";

export const GENERATIONS = ["2026-07-28", "2025-11-25"] as const;

/** The official client of one protocol generation, connected to Countersign until the test ends. */
export async function connectMcp(address: string, key: string, generation: string = GENERATIONS[0]) {
  const url = new URL(address);
  const options = { requestInit: { headers: { authorization: `Bearer ${key}` } } };
  const about = { name: "test", version: "1" };
  let client: Client | OlderClient;
  if (generation === GENERATIONS[0]) {
    client = new Client(about, { versionNegotiation: { mode: { pin: generation } } });
    await client.connect(new StreamableHTTPClientTransport(url, options));
  } else {
    client = new OlderClient(about);
    await client.connect(new OlderTransport(url, options));
  }
  onTestFinished(() => client.close());
  return {
    tools: async () => (await client.listTools()).tools,
    async call(name: string, input: Record<string, unknown> = {}) {
      const result = CallToolResultSchema.parse(await client.callTool({ name, arguments: input }));
      const text = result.content.map((part) => (part.type === "text" ? part.text : "")).join("\n");
      return { text, isError: result.isError === true, data: result.structuredContent };
    },
  };
}
