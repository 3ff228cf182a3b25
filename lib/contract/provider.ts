import { z } from "zod";
import { webAddress } from "./connector";
import { decimal } from "./money";
import { label } from "./text";

export const PROVIDER_APIS = { openai: "OpenAI", anthropic: "Anthropic" } as const;
export type ProviderApi = keyof typeof PROVIDER_APIS;

/** What a provider can do by itself, out of the Door's sight. Each is refused until the owner allows it. */
export const ALLOWANCES = {
  web: "Searching and fetching the web",
  mcp: "Calling remote MCP servers",
  code: "Running code",
  other: "Other tools and options that Countersign cannot price",
} as const;
export type Allowance = keyof typeof ALLOWANCES;

export const modelName = label(200);
const tokens = z.int().min(1).max(100_000_000);

/** US dollars for a million tokens. */
export const ownPrice = z.strictObject({
  model: modelName,
  input: decimal,
  output: decimal,
  cacheRead: decimal.optional(),
  cacheWrite: decimal.optional(),
  contextTokens: tokens.optional().describe("The most input that the model takes"),
});
export type OwnPrice = z.infer<typeof ownPrice>;

export const MOST_PRICES = 200;
export const DEFAULT_OUTPUT_TOKENS = 16_384;

export const providerEntry = z.strictObject({
  name: z.string().regex(/^[A-Za-z0-9][\w-]{0,39}$/, "Use up to 40 letters, digits and hyphens, like openai"),
  api: z.enum(["openai", "anthropic"]),
  baseUrl: webAddress.refine((url) => !/[?#]|\/\/[^/]*@/.test(url), "Leave out any password, ? or #"),
  key: z
    .string()
    .trim()
    .regex(/^[!-~]{0,8000}$/, "Give only the key, with no spaces"),
  allows: z.array(z.enum(Object.keys(ALLOWANCES) as Allowance[])).default([]),
  outputTokens: tokens.default(DEFAULT_OUTPUT_TOKENS).describe("The output limit of a call that sets none"),
  prices: z
    .array(ownPrice)
    .max(MOST_PRICES)
    .refine((all) => new Set(all.map(({ model }) => model)).size === all.length, "Price each model once")
    .default([]),
});
export type ProviderEntry = z.infer<typeof providerEntry>;
