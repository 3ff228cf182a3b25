import { describe, expect, test } from "vitest";
import { createGatewayWorld } from "@/test/gateway-world";
import { PROVIDER_KEY } from "@/test/model-provider";

type World = Awaited<ReturnType<typeof createGatewayWorld>>;

const text = "Grüße, 世界 🌍\u2028and a second line.";
const messages = [{ role: "user" as const, content: "Hello" }];
const chat = { model: "gpt-4o", messages, max_tokens: 100 };
const asked = { model: "gpt-4o", input: "Hello" };
const claude = { model: "claude-haiku-4-5", messages, max_tokens: 100 };

// 20 tokens in and 10 out: at $2.50 and $10 a million for gpt-4o, and $1 and $5 for Haiku.
const CALLS: [string, string, (world: World) => Promise<unknown>][] = [
  [
    "a chat completion",
    "0.00015",
    async ({ openai }) => (await openai.chat.completions.create(chat)).choices[0]!.message.content,
  ],
  [
    "a streamed chat completion",
    "0.00015",
    ({ openai }) => openai.chat.completions.stream(chat).finalContent(),
  ],
  ["a response", "0.00015", async ({ openai }) => (await openai.responses.create(asked)).output_text],
  [
    "a streamed response",
    "0.00015",
    async ({ openai }) => (await openai.responses.stream(asked).finalResponse()).output_text,
  ],
  [
    "a message",
    "0.00007",
    async ({ anthropic }) =>
      (await anthropic.messages.create(claude)).content.find((block) => block.type === "text")?.text,
  ],
  ["a streamed message", "0.00007", ({ anthropic }) => anthropic.messages.stream(claude).finalText()],
];

describe.each(CALLS)("%s from the official client", (_name, cost, call) => {
  test("reaches the provider under its key, and is settled at its true cost", async () => {
    const world = await createGatewayWorld({ script: () => text });
    expect(await call(world)).toBe(text);

    const sent = JSON.stringify(world.model.requests);
    expect(sent).toContain(PROVIDER_KEY);
    expect(sent).not.toContain(world.keys.desk);
    await expect
      .poll(world.spends)
      .toMatchObject([{ cost, basis: "usage", inputTokens: 20, outputTokens: 10 }]);
    expect(await world.leaves({ type: "spend.settled" })).toMatchObject([{ facts: { cost } }]);
  });

  test("is refused once when over budget, with no retry and no call to the provider", async () => {
    const world = await createGatewayWorld({ budgets: { daily: "0.0001" } });
    await expect(call(world)).rejects.toMatchObject({
      status: 402,
      message: expect.stringContaining("the company's daily budget of $0.0001 has $0.0001 left"),
    });
    expect(await world.leaves({ type: "spend.refused" })).toHaveLength(1);
    expect(world.model.requests).toEqual([]);
  });
});
