import { z } from "zod";
import type { JsonObject } from "@/lib/contract/json";
import type { Allowance, ProviderApi } from "@/lib/contract/provider";
import type { Usage } from "../pricing/price";
import { isGiven } from "./json";

/** What a request asks for, as far as it bears on cost or goes around the Door. */
export type Demand = {
  /** The most tokens that one answer may have, reasoning included, if the request says. */
  outputLimit: number | undefined;
  answers: number;
  /** Output that is charged beside the answer. */
  extraOutput: number;
  /** Tokens that the provider adds, less the bytes that inline images take. */
  extraInput: number;
  /** Some models charge more tokens for an image than it takes of their window, so these are kept apart. */
  imageTokens: number;
  /** Whether an image that names no detail is scaled down. */
  scalesImages: boolean;
  /** Some input is not in the request as text, so only the model's context window bounds it. */
  unseenInput: boolean;
  writesCache: boolean;
  /** The service tier, or none where the provider's account settings choose. */
  tier: string | undefined;
  /** What needs the owner's say, by the request's own name for it. */
  needs: Map<Allowance, string>;
};

/** Follows one answer, and gives its usage only once the provider has said that it is final. */
export type UsageReader = { hear(data: string): "pass" | "withhold"; usage(): Usage | undefined };

/** One of the three endpoints. */
export type Format = {
  api: ProviderApi;
  path: string;
  /** The fields whose type bears on cost. */
  shape: z.ZodType<{ model: string }>;
  readDemand(body: JsonObject): Demand;
  /** The request as it is sent on, with `limit` as its output limit where it needs one. */
  complete(body: JsonObject, limit: number | undefined, vendor: string | undefined): JsonObject;
  readUsage(answer: unknown): Usage | undefined;
  followStream(body: JsonObject): UsageReader;
};

export const tokenLimit = z.int().min(1).max(100_000_000).nullish();
export const tokenCount = z.int32().min(0);
export const optionalCount = tokenCount.nullish().transform((count) => count ?? 0);

/** The most for an image that is scaled down before it is counted: gpt-4o-mini's 2,833 and eight tiles of 5,667. */
const IMAGE_TOKENS = 50_000;

/** From GPT-5.6 on, an image keeps its own size unless `low` or `high` detail is asked for. */
const KEEPS_IMAGE_SIZE = /gpt-(5\.([6-9]|\d\d)|[6-9])/i;
/** The instructions that a provider adds for tools, and again for each tool whose definition it supplies. */
export const TOOL_TOKENS = 2000;

/** Starts a demand. A field that is not in `known` could change the price, so it needs the owner's say. */
export function newDemand(body: JsonObject, known: ReadonlySet<string>): Demand {
  const demand: Demand = {
    outputLimit: undefined,
    answers: 1,
    extraOutput: 0,
    extraInput: 0,
    imageTokens: 0,
    scalesImages: !KEEPS_IMAGE_SIZE.test(String(body.model)),
    unseenInput: false,
    writesCache: true,
    tier: undefined,
    needs: new Map(),
  };
  for (const field in body) if (!known.has(field) && isGiven(body[field])) need(demand, field);
  // These models search the web whether or not they are asked to.
  if (/search|sonar|compound|:online/i.test(String(body.model))) demand.needs.set("web", String(body.model));
  return demand;
}

export function need(demand: Demand, given: unknown): void {
  const name = typeof given === "string" ? given.slice(0, 100) : "something with no type";
  demand.needs.set(allowanceFor(name), name);
}

function allowanceFor(name: string): Allowance {
  if (/^web_(search|fetch)/.test(name)) return "web";
  if (name.startsWith("mcp")) return "mcp";
  return /code_(interpreter|execution)|^(container|shell$)/.test(name) ? "code" : "other";
}

/** `source` is the image's address or its data, which is not read as text. */
export function addImage(demand: Demand, source: unknown, detail?: unknown): void {
  const scaled = detail === "low" || detail === "high" || (detail !== "original" && demand.scalesImages);
  if (!scaled) demand.unseenInput = true;
  else demand.imageTokens += IMAGE_TOKENS;
  if (typeof source === "string") demand.extraInput -= source.length;
}

export function words(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}
