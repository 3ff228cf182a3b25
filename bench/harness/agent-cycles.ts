// Submit, claim and report a 1 KB action that needs no person.
import type { Answer, Post } from "./post-json";
import { toolDraft } from "./tool-draft";

export async function restCycle(post: Post): Promise<void> {
  const { id, payloadHash } = await post("/api/v1/drafts", toolDraft("find_order"));
  await post(`/api/v1/drafts/${id}/claim`, { payloadHash });
  await post(`/api/v1/drafts/${id}/report`, { outcome: "done" });
}

const VERSION = "2026-07-28";
const META = {
  "io.modelcontextprotocol/protocolVersion": VERSION,
  "io.modelcontextprotocol/clientCapabilities": {},
};

async function callTool(post: Post, name: string, given: object): Promise<Answer> {
  const { result } = await post<{ result?: { structuredContent: Answer; isError?: boolean } }>(
    "/mcp",
    { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: given, _meta: META } },
    {
      accept: "application/json, text/event-stream",
      "mcp-protocol-version": VERSION,
      "mcp-method": "tools/call",
      "mcp-name": name,
    },
  );
  if (!result || result.isError) throw new Error(`${name} failed: ${JSON.stringify(result)}`);
  return result.structuredContent;
}

export async function mcpCycle(post: Post): Promise<void> {
  const { id, payloadHash } = await callTool(post, "submit_draft", toolDraft("find_order"));
  await callTool(post, "claim_draft", { draftId: id, payloadHash });
  await callTool(post, "report_draft", { draftId: id, outcome: "done" });
}
