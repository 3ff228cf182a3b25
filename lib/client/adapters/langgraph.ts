import { DynamicStructuredTool, type ToolRunnableConfig } from "@langchain/core/tools";
import { interrupt } from "@langchain/langgraph";
import type { Countersign } from "../countersign";
import { guard } from "../guard";
import type { WaitOptions } from "../guard-types";
import { toolOutput } from "./tool-output";

export type GraphOptions = WaitOptions & {
  /**
   * Interrupt the graph, with `{ draftId, url }`, while a draft waits. Resume it with any value:
   * only the server's record decides whether the tool runs.
   */
  interrupt?: boolean;
};

/** Puts LangChain tools behind Countersign. A call that does not run tells the model why, as its result. */
export function guardTools(
  countersign: Countersign,
  tools: DynamicStructuredTool[],
  options: GraphOptions = {},
): DynamicStructuredTool[] {
  // An interrupted call comes back under its own id, and must not take up the draft of an identical one.
  const defaults = options.interrupt ? { waitSeconds: 0 } : { memory: new Map<string, string>() };
  return tools.map((tool) => guardTool(countersign, tool, { ...defaults, ...options }));
}

function guardTool(
  countersign: Countersign,
  tool: DynamicStructuredTool,
  options: GraphOptions,
): DynamicStructuredTool {
  const { name, description, schema, responseFormat, returnDirect, metadata, extras, defaultConfig } = tool;
  const withArtifact = responseFormat === "content_and_artifact";
  return new DynamicStructuredTool({
    name,
    description,
    schema,
    responseFormat,
    returnDirect,
    metadata,
    extras,
    defaultConfig,
    async func(input: unknown, manager, config?: ToolRunnableConfig) {
      const run = (cleared: unknown): unknown => tool.func(cleared, manager, config);
      const thread: unknown = config?.configurable?.thread_id;
      const guarded = guard(countersign, run, { ...options, name, schema }).with({
        callId: config?.toolCall?.id,
        runId: typeof thread === "string" ? thread : undefined,
        signal: config?.signal,
      });
      let result = await guarded(input);
      while (options.interrupt && !result.ran && (result.state === "waiting" || result.state === "cleared")) {
        interrupt({ draftId: result.draft.id, url: result.draft.url });
        result = await guarded(input);
      }
      if (!result.ran) return withArtifact ? [result.message, undefined] : result.message;
      if (!withArtifact) return toolOutput(result);
      const [content, artifact] = result.value as [unknown, unknown];
      return [toolOutput({ ...result, value: content }), artifact];
    },
  });
}
