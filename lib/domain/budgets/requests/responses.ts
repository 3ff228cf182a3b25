import { z } from "zod";
import { type JsonObject, parseJson } from "@/lib/contract/json";
import { modelName } from "@/lib/contract/provider";
import type { Usage } from "../pricing/price";
import {
  addImage,
  type Demand,
  type Format,
  need,
  newDemand,
  optionalCount,
  TOOL_TOKENS,
  tokenCount,
  tokenLimit,
  type UsageReader,
  words,
} from "./demand";
import { fieldsOf, isGiven, objectsIn, wordIn } from "./json";
import { readOpenAiOptions } from "./openai-options";

// A stored `prompt` is left out, since it can bring tools that the request does not show.
const FIELDS = words(`
  model input background conversation include instructions max_output_tokens max_tool_calls metadata
  moderation parallel_tool_calls previous_response_id prompt_cache_key prompt_cache_options
  prompt_cache_retention reasoning safety_identifier service_tier store stream stream_options temperature
  text tool_choice tools top_logprobs top_p truncation user`);

const AGENTS_TOOLS = words("computer computer_use_preview local_shell apply_patch");
const TEXT_ITEMS = words(`
  message function_call function_call_output custom_tool_call custom_tool_call_output computer_call
  computer_call_output local_shell_call local_shell_call_output shell_call shell_call_output apply_patch_call
  apply_patch_call_output tool_search_call tool_search_output additional_tools`);
const STORED_ITEMS = words("item_reference reasoning compaction");
const TEXT_PARTS = words("input_text output_text refusal reasoning_text");
const LAST_EVENTS = words("response.completed response.incomplete response.failed");

const shape = z.object({
  model: modelName,
  max_output_tokens: tokenLimit,
  stream: z.boolean().nullish(),
  service_tier: z.string().max(40).nullish(),
  background: z.literal(false, "The gateway cannot see what a call in the background costs").nullish(),
});

const answer = z.object({
  status: z.enum(["completed", "incomplete", "failed"]).optional(),
  service_tier: z.string().nullish(),
  output: z.unknown().optional(),
  usage: z.object({
    input_tokens: tokenCount,
    output_tokens: tokenCount,
    input_tokens_details: z
      .object({ cached_tokens: optionalCount, cache_write_tokens: optionalCount })
      .nullish(),
    output_tokens_details: z.object({ reasoning_tokens: optionalCount }).nullish(),
  }),
});

function readDemand(body: JsonObject): Demand {
  const demand = newDemand(body, FIELDS);
  readOpenAiOptions(demand, body);
  demand.outputLimit = shape.parse(body).max_output_tokens ?? undefined;
  demand.unseenInput = isGiven(body.previous_response_id) || isGiven(body.conversation);
  readTools(demand, body.tools);

  for (const item of objectsIn(body.input)) {
    const type = wordIn(item.type) ?? (isGiven(item.role) ? "message" : "item_reference");
    const carriesItself = type === "reasoning" && isGiven(item.encrypted_content);
    if (STORED_ITEMS.has(type)) demand.unseenInput ||= !carriesItself;
    else if (!TEXT_ITEMS.has(type)) need(demand, type);
    readTools(demand, item.tools);
    if (type === "shell_call_output") continue;
    for (const part of [...objectsIn(item.content), ...objectsIn(item.output)]) {
      if (part.type === "input_image" || part.type === "computer_screenshot")
        addImage(demand, part.image_url, part.detail);
      else if (!TEXT_PARTS.has(wordIn(part.type) ?? "")) demand.unseenInput = true;
    }
  }
  return demand;
}

function readTools(demand: Demand, tools: unknown): void {
  const all = objectsIn(tools).flatMap((tool) =>
    tool.type === "namespace" ? objectsIn(tool.tools) : [tool],
  );
  if (all.length > 0) demand.extraInput += TOOL_TOKENS;
  for (const tool of all) {
    if (tool.type === "function" || tool.type === "custom") continue;
    if (isRunByAgent(tool)) demand.extraInput += TOOL_TOKENS;
    else need(demand, tool.type);
  }
}

function isRunByAgent({ type, environment, execution }: JsonObject): boolean {
  if (type === "shell") return fieldsOf(environment).type === "local";
  return type === "tool_search" ? execution === "client" : AGENTS_TOOLS.has(wordIn(type) ?? "");
}

function readUsage(given: unknown): Usage | undefined {
  const { data } = answer.safeParse(given);
  if (!data) return undefined;
  const { usage } = data;
  const uses = (tool: string): number => objectsIn(data.output).filter(({ type }) => type === tool).length;
  return {
    input: usage.input_tokens,
    output: usage.output_tokens,
    parts: {
      cacheRead: usage.input_tokens_details?.cached_tokens,
      cacheWrite: usage.input_tokens_details?.cache_write_tokens,
      reasoning: usage.output_tokens_details?.reasoning_tokens,
      webSearch: uses("web_search_call"),
      fileSearch: uses("file_search_call"),
    },
    tier: data.service_tier ?? undefined,
  };
}

function followStream(): UsageReader {
  let final: Usage | undefined;
  return {
    hear(data) {
      const event = fieldsOf(parseJson(data));
      if (LAST_EVENTS.has(wordIn(event.type) ?? "")) final = readUsage(event.response);
      return "pass";
    },
    usage: () => final,
  };
}

export const responses: Format = {
  api: "openai",
  path: "responses",
  shape,
  readDemand,
  complete: (body, limit) => (limit ? { ...body, max_output_tokens: limit } : body),
  readUsage,
  followStream,
};
