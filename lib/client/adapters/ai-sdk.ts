import type { Tool, ToolSet } from "ai";
import type { Countersign } from "../countersign";
import { guard } from "../guard";
import type { WaitOptions } from "../guard-types";
import { isEditedOutput, toolOutput } from "./tool-output";

/**
 * Puts Vercel AI SDK tools behind Countersign. The claim is made inside `execute`, so an approval in
 * the message history counts for nothing. A call that does not run reaches the model as a tool error.
 */
export function guardTools<Tools extends ToolSet>(
  countersign: Countersign,
  tools: Tools,
  options: WaitOptions = {},
): Tools {
  const shared = { memory: new Map<string, string>(), ...options };
  const guarded = Object.entries(tools).map(([name, tool]) => [
    name,
    guardTool(countersign, name, tool, shared),
  ]);
  return Object.fromEntries(guarded) as Tools;
}

function guardTool(countersign: Countersign, name: string, tool: Tool, options: WaitOptions): Tool {
  const { execute, toModelOutput } = tool;
  if (!execute) throw new Error(`The tool ${name} has no execute function, so Countersign cannot guard it.`);
  return {
    ...tool,
    async execute(input: unknown, call) {
      const run = (cleared: unknown): Promise<unknown> => lastValue(execute.call(tool, cleared, call));
      const guarded = guard(countersign, run, { ...options, name, schema: tool.inputSchema });
      const result = await guarded.with({ callId: call.toolCallId, signal: call.abortSignal })(input);
      if (!result.ran) throw new Error(result.message);
      return toolOutput(result);
    },
    toModelOutput:
      toModelOutput &&
      ((part) =>
        isEditedOutput(part.output)
          ? { type: "text", value: JSON.stringify(part.output) }
          : toModelOutput(part)),
  };
}

/** A streaming tool has acted only once it has finished, and its last value is its result. */
async function lastValue(output: unknown): Promise<unknown> {
  if (!(Symbol.asyncIterator in Object(output))) return output;
  let last: unknown;
  for await (const value of output as AsyncIterable<unknown>) last = value;
  return last;
}
