import { type FunctionTool, tool, type ToolInputParameters, type ToolOptions } from "@openai/agents";
import type { Countersign } from "../countersign";
import { guard } from "../guard";
import type { WaitOptions } from "../guard-types";
import { toolOutput } from "./tool-output";

/**
 * OpenAI Agents' `tool`, behind Countersign. The claim is made inside `execute`, so an approval in
 * saved run state counts for nothing. A call that does not run tells the model why, as its result.
 */
export function guardedTool<Input extends ToolInputParameters, Context = unknown>(
  countersign: Countersign,
  definition: ToolOptions<Input, Context>,
  options: WaitOptions = {},
): FunctionTool<Context, Input> {
  const name = definition.name ?? definition.execute.name;
  const settings = { memory: new Map<string, string>(), ...options, name, schema: definition.parameters };
  const execute = async (
    ...[input, context, details]: Parameters<typeof definition.execute>
  ): Promise<unknown> => {
    const run = (cleared: unknown): unknown => definition.execute(cleared as never, context, details);
    const call = { callId: details?.toolCall?.callId, signal: details?.signal };
    const result = await guard(countersign, run, settings).with(call)(input);
    return result.ran ? toolOutput(result) : result.message;
  };
  return tool({ ...definition, name, execute } as ToolOptions<Input, Context>);
}
