import Anthropic from "@anthropic-ai/sdk";
import OpenAI from "openai";
import { onTestFinished } from "vitest";
import type { ProviderEntry } from "@/lib/contract/provider";
import { serveApi } from "./api";
import type { CompanyInput } from "./company";
import { type Script, startModelProvider } from "./model-provider";
import { createWorld } from "./world";

type Options = { script?: Script; budgets?: CompanyInput["budgets"]; provider?: Partial<ProviderEntry> };

/** The test company with a mock provider behind its gateway, and the official clients as the agent `desk`. */
export async function createGatewayWorld({ script, budgets, provider }: Options = {}) {
  const model = await startModelProvider(script);
  onTestFinished(model.close);
  const providers = model.providers.map((each) => ({ ...each, ...provider }));
  const world = await createWorld({ company: { providers, budgets } });
  const origin = await serveApi(world.app);
  const apiKey = world.keys.desk!;
  return {
    ...world,
    origin,
    model,
    openai: new OpenAI({ baseURL: `${origin}/gateway/openai`, apiKey }),
    anthropic: new Anthropic({ baseURL: `${origin}/gateway/anthropic`, apiKey, authToken: null }),
    spends: () => world.app.db.spend.findMany({ orderBy: { id: "asc" } }),
  };
}
