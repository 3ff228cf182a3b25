// The agents' model calls. The demo reaches no provider: each is reserved and settled as the gateway would.
import { must } from "@/lib/contract/outcome";
import { reserveCall, reserveSpend } from "../../budgets/reserve-spend";
import { setBudget } from "../../budgets/set-budget";
import { settleCall, settleSpend } from "../../budgets/settle-spend";
import { SYSTEM } from "../../directory/caller";
import { perform } from "../../record/perform";
import { minutesAgo, type Scene, workdaysAgo } from "../scene";
import type { Stage } from "../stage";

/** Dollars for a million tokens. */
const MODELS = {
  orders: { provider: "anthropic", purpose: "claude-sonnet-4-6", input: 3, output: 15 },
  accounts: { provider: "openai", purpose: "gpt-4.1", input: 2, output: 8 },
};

async function call(
  stage: Stage,
  agent: keyof typeof MODELS,
  runId: string,
  inputTokens: number,
): Promise<void> {
  const { input, output, ...model } = MODELS[agent];
  const outputTokens = Math.round(inputTokens / 45);
  const cost = ((inputTokens * input + outputTokens * output) / 1e6).toFixed(6);
  const { id } = await stage.does(agent, reserveCall, { ...model, runId, amount: "2.5" });
  must(await perform(stage.app, settleCall, SYSTEM, { id, basis: "usage", cost, inputTokens, outputTokens }));
}

export const MODEL_CALLS: Scene[] = [
  ...[131, 88, 164, 102, 71, 119, 143, 96].map((thousands, i) =>
    workdaysAgo(8 - i, "06:40", (stage) =>
      call(stage, "orders", `morning-round-${203 + i}`, thousands * 1013),
    ),
  ),
  workdaysAgo(7, "08:20", (stage) => call(stage, "accounts", "supplier-invoices", 212_480)),

  workdaysAgo(6, "08:25", async (stage) => {
    const limits = { daily: "3", monthly: "40", perRun: null, callsPerRun: null, callsAtOnce: null };
    await stage.does("imogen", setBudget, {
      agentId: stage.as("accounts").id,
      ...limits,
    });
  }),

  // The agent tries to read a whole year's statements at once, and the provider is never called.
  workdaysAgo(3, "08:20", async (stage) => {
    const { provider, purpose } = MODELS.accounts;
    const asked = { provider, purpose, runId: "year-end", amount: "3.71" };
    if ((await perform(stage.app, reserveCall, stage.as("accounts"), asked)).ok)
      throw new Error("The demo's call should have been over budget");
    await call(stage, "accounts", "year-end", 186_300);
  }),

  minutesAgo(200, async (stage) => {
    const asked = { amount: "0.5", purpose: "Reading scanned invoices", runId: "new-invoices" };
    const { id } = await stage.does("accounts", reserveSpend, asked);
    await stage.does("accounts", settleSpend, { id, amount: "0.18" });
    await call(stage, "accounts", "new-invoices", 94_750);
  }),
];
