// Each of these also stands in the manual, word for word, where a test runs it.

export type Snippet = { label: string; code: string };
export type Way = { id: string; label: string; summary: string; snippets: Snippet[] };

const INSTALL: Snippet = {
  label: "Install the client",
  code: `npm install "$COUNTERSIGN_URL/api/v1/countersign-client.tgz"`,
};

export const WAYS: [Way, ...Way[]] = [
  {
    id: "http",
    label: "HTTP",
    summary:
      "From any language. This asks for an action that the Register does not know, so it waits for the owner.",
    snippets: [
      {
        label: "Submit a draft",
        code: `curl --fail-with-body "$COUNTERSIGN_URL/api/v1/drafts" \\
  -H "Authorization: Bearer $COUNTERSIGN_KEY" \\
  -H "Content-Type: application/json" \\
  -d '{"payload": {"kind": "tool", "name": "say_hello", "arguments": {"to": "the world"}}}'`,
      },
    ],
  },
  {
    id: "typescript",
    label: "TypeScript",
    summary: "Wrap any function. It then runs only once it is cleared, with the arguments that were cleared.",
    snippets: [
      INSTALL,
      {
        label: "Guard a function",
        code: `import { Countersign, guard } from "countersign-client";
import { refundOrder } from "./shop.js";

const refund = guard(new Countersign(), refundOrder, { name: "refund" });
const result = await refund({ order: "A-1042" });
console.log(result.ran ? result.value : result.message);`,
      },
    ],
  },
  {
    id: "mcp",
    label: "MCP",
    summary:
      "No code. Any MCP client that can send a header gets Countersign's tools, and those of the MCP servers added here.",
    snippets: [
      {
        label: ".mcp.json",
        code: `{
  "mcpServers": {
    "countersign": {
      "type": "http",
      "url": "\${COUNTERSIGN_URL}/mcp",
      "headers": { "Authorization": "Bearer \${COUNTERSIGN_KEY}" }
    }
  }
}`,
      },
    ],
  },
  {
    id: "claude-code",
    label: "Claude Code",
    summary:
      "No code. Whatever could send something waits here, while reading and editing files go on as before.",
    snippets: [
      INSTALL,
      { label: "Add the hook to the project", code: "npx --no-install countersign-client hook install" },
    ],
  },
  {
    id: "ai-sdk",
    label: "Vercel AI SDK",
    summary: "Wrap the tools that the agent already has.",
    snippets: [
      INSTALL,
      {
        label: "Guard the tools",
        code: `import { generateText, stepCountIs } from "ai";
import { Countersign } from "countersign-client";
import { guardTools } from "countersign-client/ai-sdk";
import { model, tools } from "./ai-agent.js";

const { text } = await generateText({
  model,
  tools: guardTools(new Countersign(), tools),
  prompt: "Refund order A-1042",
  stopWhen: stepCountIs(5),
});
console.log(text);`,
      },
    ],
  },
  {
    id: "openai-agents",
    label: "OpenAI Agents",
    summary: "Make each tool with guardedTool in place of tool.",
    snippets: [
      INSTALL,
      {
        label: "Guard a tool",
        code: `import { Agent, run } from "@openai/agents";
import { Countersign } from "countersign-client";
import { guardedTool } from "countersign-client/openai-agents";
import { z } from "zod";
import { model } from "./openai-model.js";
import { refundOrder } from "./shop.js";

const refund = guardedTool(new Countersign(), {
  name: "refund",
  description: "Refund an order",
  parameters: z.object({ order: z.string() }),
  execute: refundOrder,
});
const agent = new Agent({ name: "Support", model, tools: [refund] });
console.log((await run(agent, "Refund order A-1042")).finalOutput);`,
      },
    ],
  },
  {
    id: "langgraph",
    label: "LangGraph",
    summary: "Wrap the tools that the graph already has.",
    snippets: [
      INSTALL,
      {
        label: "Guard the tools",
        code: `import { ToolNode } from "@langchain/langgraph/prebuilt";
import { Countersign } from "countersign-client";
import { guardTools } from "countersign-client/langgraph";
import { buildGraph, tools } from "./graph.js";

const graph = buildGraph(new ToolNode(guardTools(new Countersign(), tools)));
const { messages } = await graph.invoke({ messages: ["Refund order A-1042"] });
console.log(messages.at(-1)?.text);`,
      },
    ],
  },
];
