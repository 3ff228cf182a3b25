import type { CallToolResult, Tool } from "@modelcontextprotocol/server";
import { z } from "zod";
import { type Outcome, parseInput } from "@/lib/contract/outcome";
import type { AgentActor } from "@/lib/domain/directory/authenticate-agent";
import type { Installation } from "@/lib/domain/installation";

/** One request to the MCP server. `signals` end its waits. */
export type Call = { app: Installation; agent: AgentActor; signals: AbortSignal[] };

export type OfferedTool = {
  listing: Tool;
  run(call: Call, input: unknown): Promise<Outcome<CallToolResult>>;
};

type Definition<Input> = {
  name: string;
  description: string;
  input: z.ZodType<Input>;
  readOnly?: true;
  run(call: Call, input: Input): Promise<Outcome<CallToolResult>>;
};

export function defineTool<Input>(tool: Definition<Input>): OfferedTool {
  const inputSchema = z.toJSONSchema(tool.input, {
    io: "input",
    // Patterns cost a model many tokens and tell it little. A wrong value is answered in words.
    override({ jsonSchema }) {
      delete jsonSchema.pattern;
    },
  }) as Tool["inputSchema"];
  const { name, description, readOnly = false } = tool;
  const schema = z.compile(tool.input);
  return {
    listing: { name, description, inputSchema, annotations: { readOnlyHint: readOnly } },
    async run(call, given) {
      const input = parseInput(schema, given);
      return input.ok ? tool.run(call, input.value) : input;
    },
  };
}
