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
import { fieldsOf, isGiven, objectsIn } from "./json";
import { readOpenAiOptions } from "./openai-options";

const FIELDS = words(`
  model messages audio frequency_penalty function_call functions logit_bias logprobs max_completion_tokens
  max_tokens metadata min_p modalities moderation n parallel_tool_calls prediction presence_penalty
  prompt_cache_key prompt_cache_options prompt_cache_retention reasoning_effort repetition_penalty
  response_format safety_identifier seed service_tier stop store stream stream_options temperature
  tool_choice tools top_k top_logprobs top_p user verbosity`);

const shape = z.object({
  model: modelName,
  max_tokens: tokenLimit,
  max_completion_tokens: tokenLimit,
  n: z.int().min(1).max(128).nullish(),
  stream: z.boolean().nullish(),
  service_tier: z.string().max(40).nullish(),
});

const details = z
  .object({
    cached_tokens: optionalCount,
    cache_write_tokens: optionalCount,
    audio_tokens: optionalCount,
    image_tokens: optionalCount,
    reasoning_tokens: optionalCount,
  })
  .nullish();

const answer = z.object({
  service_tier: z.string().nullish(),
  usage: z.object({
    prompt_tokens: tokenCount,
    completion_tokens: tokenCount,
    total_tokens: optionalCount,
    prompt_tokens_details: details,
    completion_tokens_details: details,
  }),
});

function readDemand(body: JsonObject): Demand {
  const demand = newDemand(body, FIELDS);
  const { max_tokens, max_completion_tokens, n } = shape.parse(body);
  readOpenAiOptions(demand, body);
  demand.outputLimit = Math.max(max_tokens ?? 0, max_completion_tokens ?? 0) || undefined;
  demand.answers = n ?? 1;
  // The part of a prediction that goes unused is charged as output.
  if (isGiven(body.prediction)) demand.extraOutput = Buffer.byteLength(JSON.stringify(body.prediction));
  if (isGiven(body.tools) || isGiven(body.functions)) demand.extraInput += TOOL_TOKENS;
  for (const { type } of objectsIn(body.tools))
    if (type !== "function" && type !== "custom") need(demand, type);

  for (const message of objectsIn(body.messages)) {
    if (isGiven(message.audio)) demand.unseenInput = true;
    for (const part of objectsIn(message.content)) {
      const { url, detail } = fieldsOf(part.image_url);
      if (part.type === "image_url") addImage(demand, url, detail);
      else if (part.type !== "text" && part.type !== "refusal") demand.unseenInput = true;
    }
  }
  return demand;
}

function complete(body: JsonObject, limit: number | undefined, vendor: string | undefined): JsonObject {
  // OpenAI's reasoning models refuse the older name, and many compatible servers ignore the newer.
  const name = vendor === "openai" || vendor === "azure" ? "max_completion_tokens" : "max_tokens";
  const counted = { stream_options: { ...fieldsOf(body.stream_options), include_usage: true } };
  return { ...body, ...(limit && { [name]: limit }), ...(body.stream === true && counted) };
}

function readUsage(given: unknown): Usage | undefined {
  const { data } = answer.safeParse(given);
  if (!data) return undefined;
  const { prompt_tokens_details: read, completion_tokens_details: written, ...counts } = data.usage;
  return {
    input: counts.prompt_tokens,
    // Some compatible providers count reasoning in the total alone.
    output: Math.max(counts.completion_tokens, counts.total_tokens - counts.prompt_tokens),
    parts: {
      cacheRead: read?.cached_tokens,
      cacheWrite: read?.cache_write_tokens,
      audioIn: read?.audio_tokens,
      imageIn: read?.image_tokens,
      audioOut: written?.audio_tokens,
      imageOut: written?.image_tokens,
      reasoning: written?.reasoning_tokens,
    },
    tier: data.service_tier ?? undefined,
  };
}

function followStream(body: JsonObject): UsageReader {
  const wanted = fieldsOf(body.stream_options).include_usage === true;
  let latest: Usage | undefined;
  let done = false;
  return {
    hear(data) {
      done ||= data === "[DONE]";
      const chunk = fieldsOf(parseJson(data));
      if (!isGiven(chunk.usage)) return "pass";
      latest = readUsage(chunk);
      // A caller that did not ask for usage does not expect a chunk with no choices.
      return wanted || objectsIn(chunk.choices).length > 0 ? "pass" : "withhold";
    },
    usage: () => (done ? latest : undefined),
  };
}

export const chatCompletions: Format = {
  api: "openai",
  path: "chat/completions",
  shape,
  readDemand,
  complete,
  readUsage,
  followStream,
};
