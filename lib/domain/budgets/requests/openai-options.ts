import type { JsonObject } from "@/lib/contract/json";
import { type Demand, need } from "./demand";
import { fieldsOf, wordIn } from "./json";

/** The options that both of OpenAI's endpoints share. */
export function readOpenAiOptions(demand: Demand, body: JsonObject): void {
  const tier = wordIn(body.service_tier);
  demand.tier = tier === "auto" ? undefined : tier;
  // The price list has no rate for a longer keep, or for an answer made in several passes.
  const { ttl = "30m" } = fieldsOf(body.prompt_cache_options);
  if (ttl !== "30m") need(demand, "prompt_cache_options.ttl");
  const { mode = "standard" } = fieldsOf(body.reasoning);
  if (mode !== "standard") need(demand, "reasoning.mode");
}
