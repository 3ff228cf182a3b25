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

const FIELDS = words(`
  model messages max_tokens cache_control context_management inference_geo metadata output_config
  output_format service_tier speed stop_sequences stream system temperature thinking tool_choice tools
  top_k top_p`);

const AGENTS_TOOLS = /^(bash|computer|memory|text_editor|wait)_\d{8}$/;
const AGENTS_TOOLSETS = /^(browser|computer)_toolset_\d{8}$/;
/** The larger toolset, the browser's, adds about 7,550 with every optional member. */
const TOOLSET_TOKENS = 8000;
const TEXT_BLOCKS = words(
  "text tool_use tool_result tool_reference browser_state thinking redacted_thinking",
);
const UNSEEN_BLOCKS = words("document search_result server_tool_use compaction");

const shape = z.object({
  model: modelName,
  // A limit of nothing only fills the cache.
  max_tokens: tokenLimit.or(z.literal(0)),
  stream: z.boolean().nullish(),
  speed: z.string().max(40).nullish(),
  inference_geo: z.string().max(40).nullish(),
});

const counts = z.object({
  input_tokens: tokenCount,
  output_tokens: tokenCount,
  cache_read_input_tokens: optionalCount,
  cache_creation_input_tokens: optionalCount,
  cache_creation: z.object({ ephemeral_1h_input_tokens: optionalCount }).nullish(),
});

const answer = z.object({
  usage: counts.extend({
    server_tool_use: z.object({ web_search_requests: optionalCount }).nullish(),
    iterations: z.array(z.object({ type: z.literal("message") })).nullish(),
    speed: z.string().nullish(),
    inference_geo: z.string().nullish(),
  }),
});

function readDemand(body: JsonObject): Demand {
  const demand = newDemand(body, FIELDS);
  const { max_tokens, speed, inference_geo: place } = shape.parse(body);
  demand.outputLimit = max_tokens ?? undefined;
  demand.tier = speed && speed !== "standard" ? speed : place === "global" ? "default" : (place ?? undefined);
  demand.writesCache = isGiven(body.cache_control);
  for (const { type } of objectsIn(fieldsOf(body.context_management).edits))
    if (!wordIn(type)?.startsWith("clear_")) need(demand, type);

  if (isGiven(body.tools) || isGiven(body.output_config) || isGiven(body.output_format))
    demand.extraInput += TOOL_TOKENS;
  for (const { type, cache_control } of objectsIn(body.tools)) {
    demand.writesCache ||= isGiven(cache_control);
    if (AGENTS_TOOLS.test(wordIn(type) ?? "")) demand.extraInput += TOOL_TOKENS;
    else if (AGENTS_TOOLSETS.test(wordIn(type) ?? "")) demand.extraInput += TOOLSET_TOKENS;
    else if (isGiven(type) && type !== "custom") need(demand, type);
  }
  readBlocks(demand, body.system);
  for (const message of objectsIn(body.messages)) readBlocks(demand, message.content);
  return demand;
}

function readBlocks(demand: Demand, blocks: unknown): void {
  for (const block of objectsIn(blocks)) {
    const type = wordIn(block.type) ?? "";
    const source = fieldsOf(block.source);
    demand.writesCache ||= isGiven(block.cache_control);
    if (type === "image") addImage(demand, source.data);
    else if (type === "tool_result") readBlocks(demand, block.content);
    else if (UNSEEN_BLOCKS.has(type)) demand.unseenInput = demand.writesCache = true;
    else if (!TEXT_BLOCKS.has(type)) need(demand, block.type);
  }
}

/** Nothing where other models or passes had a part, since the totals leave those out. */
function readUsage(given: unknown): Usage | undefined {
  const usage = answer.safeParse(given).data?.usage;
  if (!usage) return undefined;
  const long = usage.cache_creation?.ephemeral_1h_input_tokens ?? 0;
  const place = usage.inference_geo === "us" ? "us" : "default";
  return {
    input: usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens,
    output: usage.output_tokens,
    parts: {
      cacheRead: usage.cache_read_input_tokens,
      cacheWrite: Math.max(0, usage.cache_creation_input_tokens - long),
      cacheWriteLong: long,
      webSearch: usage.server_tool_use?.web_search_requests,
    },
    tier: usage.speed && usage.speed !== "standard" ? usage.speed : place,
  };
}

function followStream(): UsageReader {
  let usage: JsonObject = {};
  let counted = false;
  let stopped = false;
  return {
    hear(data) {
      const event = fieldsOf(parseJson(data));
      if (event.type === "message_start") usage = fieldsOf(fieldsOf(event.message).usage);
      if (event.type === "message_delta") {
        // Its counts are totals so far, and it may leave out those that have not changed.
        const totals = Object.entries(fieldsOf(event.usage)).filter(([, value]) => isGiven(value));
        usage = { ...usage, ...Object.fromEntries(totals) };
        counted = isGiven(fieldsOf(event.usage).output_tokens);
      }
      stopped ||= event.type === "message_stop";
      return "pass";
    },
    usage: () => (counted && stopped ? readUsage({ usage }) : undefined),
  };
}

export const messages: Format = {
  api: "anthropic",
  path: "messages",
  shape,
  readDemand,
  complete: (body, limit) => (limit ? { ...body, max_tokens: limit } : body),
  readUsage,
  followStream,
};
