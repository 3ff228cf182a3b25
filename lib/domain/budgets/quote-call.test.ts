import { expect, test } from "vitest";
import { must } from "@/lib/contract/outcome";
import type { Provider } from "./providers/provider-changes";
import { quoteCall } from "./quote-call";
import { chatCompletions } from "./requests/chat-completions";
import type { Format } from "./requests/demand";
import { messages } from "./requests/messages";
import { responses } from "./requests/responses";

const NOW = new Date("2027-01-13T10:00:00Z");

// At a dollar a token, a reservation reads as a count of tokens.
const PRICES = [
  { model: "in", input: "1000000", output: "0", contextTokens: 777_777 },
  { model: "out", input: "0", output: "1000000" },
];

function quote(
  format: Format,
  body: { model: string; [field: string]: unknown },
  change: Partial<Provider> = {},
) {
  const provider: Provider = {
    id: "prv_1",
    name: "p",
    api: format.api,
    baseUrl: "https://models.example",
    key: "",
    allowPrivate: false,
    allows: [],
    outputTokens: 16_384,
    prices: PRICES,
    createdAt: NOW,
    ...change,
  };
  return quoteCall({ provider, format, model: body.model, body }, NOW);
}

const worst = async (...given: Parameters<typeof quote>) => Number(must(await quote(...given)).worst);
const say = (...content: object[]) => [{ role: "user", content }];

test.each([
  ["the limit", { max_tokens: 100 }, 100],
  ["the larger of two limits", { max_tokens: 100, max_completion_tokens: 300 }, 300],
  ["each of n answers", { max_tokens: 100, n: 5 }, 500],
  ["a prediction, which is charged if unused", { max_tokens: 100, prediction: { content: "abcdef" } }, 120],
  ["the provider's own limit where the call has none", { max_tokens: null }, 16_384],
])("output is reserved at %s", async (_name, fields, tokens) => {
  expect(await worst(chatCompletions, { model: "out", ...fields })).toBe(tokens);
});

test.each([
  [chatCompletions, "gpt-5", { max_completion_tokens: 16_384 }],
  [chatCompletions, "out", { max_tokens: 16_384 }],
  [chatCompletions, "gpt-4", {}],
  [responses, "gpt-5", { max_output_tokens: 16_384 }],
  [messages, "claude-haiku-4-5", { max_tokens: 16_384 }],
])("a call with no limit is sent with one that its model takes (%#)", async (format, model, added) => {
  expect(JSON.parse(must(await quote(format, { model })).text)).toEqual({ model, ...added });
});

test("text is reserved at a token a byte, as a tokeniser would spell it out", async () => {
  const withText = (content: string) => worst(chatCompletions, { model: "in", messages: [{ content }] });
  expect((await withText("世".repeat(100))) - (await withText(""))).toBe(300);
  expect((await withText("\uFDFA")) - (await withText(""))).toBe(33);
});

test("a model that only the owner has priced gets its limit under the name that its host takes", async () => {
  const { text } = must(
    await quote(chatCompletions, { model: "out" }, { baseUrl: "https://api.openai.com/v1" }),
  );
  expect(JSON.parse(text)).toEqual({ model: "out", max_completion_tokens: 16_384 });
});

test("text is reserved at no more than the window, and images on top of it", async () => {
  const image = { type: "input_image", file_id: "f" };
  expect(await worst(responses, { model: "in", input: "word ".repeat(200_000) })).toBe(777_777);
  expect(await worst(responses, { model: "in", conversation: "c", input: say(image) })).toBe(827_777);
  // Listed with a window of a million, at $2 a million.
  const stored = { model: "gpt-4.1", conversation: "c", service_tier: "default", max_output_tokens: 1 };
  expect(await worst(responses, stored)).toBeCloseTo(2.1);
});

test("an image is reserved as an image, by address or inline", async () => {
  const withImage = (url: string) =>
    worst(chatCompletions, { model: "in", messages: say({ type: "image_url", image_url: { url } }) });
  const byAddress = await withImage("https://images.example/a.png");
  expect(byAddress).toBeGreaterThan(50_000);
  expect(await withImage(`data:image/png;base64,${"A".repeat(500_000)}`)).toBe(byAddress);
});

test.each([
  ["a previous response", responses, { previous_response_id: "resp_1" }],
  ["a conversation", responses, { conversation: "conv_1" }],
  ["an item by its id alone", responses, { input: [{ id: "msg_1" }] }],
  ["stored reasoning", responses, { input: [{ type: "reasoning", id: "rs_1", summary: [] }] }],
  [
    "a file by address",
    responses,
    { input: say({ type: "input_file", file_url: "https://files.example/a.pdf" }) },
  ],
  [
    "a file in a tool's result",
    responses,
    { input: [{ type: "function_call_output", output: [{ type: "input_file", file_id: "f" }] }] },
  ],
  [
    "an image at its own size",
    responses,
    { input: say({ type: "input_image", file_id: "f", detail: "original" }) },
  ],
  ["a file by id", chatCompletions, { messages: say({ type: "file", file: { file_id: "f" } }) }],
  ["earlier audio", chatCompletions, { messages: [{ role: "assistant", audio: { id: "a" } }] }],
])("%s reserves the whole window, and is refused where that is unknown", async (_name, format, fields) => {
  expect(await worst(format, { model: "in", ...fields })).toBe(777_777);
  expect(await quote(format, { model: "out", ...fields })).toMatchObject({ code: "forbidden" });
});

test("Anthropic's cache writes and US-only calls are reserved only where they can happen", async () => {
  const document = say({ type: "tool_result", content: [{ type: "document", source: { type: "url" } }] });
  expect(await worst(messages, { model: "in", messages: document, inference_geo: "global" })).toBe(
    2 * 777_777,
  );

  const ratio = async (fields: object) => {
    const { text, worst: amount } = must(await quote(messages, { model: "in", ...fields }));
    return (Number(amount) / (text.length + 500)).toFixed(2);
  };
  const cached = [{ type: "text", text: "", cache_control: { type: "ephemeral" } }];
  expect([
    await ratio({ inference_geo: "global" }),
    await ratio({}),
    await ratio({ system: cached }),
  ]).toEqual(["1.00", "1.10", "2.20"]);
});

test.each([
  ["web", responses, { tools: [{ type: "web_search_preview" }] }],
  ["web", chatCompletions, { model: "gpt-4o-search-preview" }],
  ["web", messages, { tools: [{ type: "web_fetch_20250910" }] }],
  ["mcp", responses, { tools: [{ type: "namespace", tools: [{ type: "mcp" }] }] }],
  ["mcp", responses, { input: [{ type: "additional_tools", tools: [{ type: "mcp" }] }] }],
  ["mcp", messages, { mcp_servers: [{ url: "https://tools.example" }] }],
  ["code", responses, { tools: [{ type: "shell", environment: { type: "container_auto" } }] }],
  ["code", messages, { tools: [{ type: "code_execution_20250825" }] }],
  ["other", responses, { prompt: { id: "pmpt_1" } }],
  ["other", responses, { reasoning: { mode: "pro" } }],
  ["other", chatCompletions, { best_of: 20 }],
  ["other", messages, { fallbacks: [{ model: "claude-opus-5" }] }],
  ["other", messages, { context_management: { edits: [{ type: "compact_20260112" }] } }],
] as const)("it takes the allowance %s, and no other (%#)", async (allowance, format, fields) => {
  const body = { model: "in", ...fields };
  const others = (["web", "mcp", "code", "other"] as const).filter((one) => one !== allowance);
  expect(await quote(format, body, { allows: others })).toMatchObject({ code: "forbidden" });
  expect(await quote(format, body, { allows: [allowance] })).toMatchObject({ ok: true });
});

test.each([
  ["gpt-5.5", undefined, false],
  ["gpt-5.6", undefined, true],
  ["gpt-6-mini", "auto", true],
  ["gpt-5.6", "high", false],
  ["gpt-35-turbo", undefined, false],
])("on %s an image at %s detail reserves the whole window: %s", async (model, detail, whole) => {
  const body = { model, input: say({ type: "input_image", file_id: "f", detail }) };
  expect((await worst(responses, body, { prices: [{ ...PRICES[0]!, model }] })) >= 777_777).toBe(whole);
});

test("Anthropic's toolsets need no allowance, and reserve the definitions that it adds", async () => {
  const messagesSoFar = say({ type: "tool_result", content: [{ type: "browser_state", tabs: [] }] });
  const tools = [{ type: "browser_toolset_20260801" }, { type: "computer_toolset_20260801" }];
  const reserved = await worst(messages, {
    model: "in",
    messages: messagesSoFar,
    tools,
    inference_geo: "global",
  });
  expect(reserved).toBeGreaterThan(6670 + 880 + 4600);
  expect(reserved).toBeLessThan(20_000);
});

test("tools that the agent runs need no allowance", async () => {
  const own = [
    { type: "function", name: "web_search" },
    { type: "shell", environment: { type: "local" } },
  ];
  expect(await quote(responses, { model: "in", tools: own })).toMatchObject({ ok: true });
  expect(
    await quote(messages, { model: "in", tools: [{ name: "a" }, { type: "bash_20250124" }] }),
  ).toMatchObject({ ok: true });
});

test("the tier that is asked for is reserved, else the dearest, and one with no price is refused", async () => {
  const on = (service_tier?: string) =>
    worst(responses, { model: "gpt-5.5", max_output_tokens: 1e6, service_tier });
  expect(
    [await on("default"), await on("flex"), await on("priority"), await on("auto"), await on()].map(
      Math.floor,
    ),
  ).toEqual([30, 30, 75, 75, 75]);
  expect(await quote(responses, { model: "gpt-5.5", service_tier: "unheard-of" })).toMatchObject({
    code: "forbidden",
  });
  expect(await quote(messages, { model: "claude-opus-5", speed: "fast" })).toMatchObject({
    code: "forbidden",
  });
});

test.each([
  // 600 × $2.50 + 400 × $1.25 + 100 × $10
  [
    "cached input",
    chatCompletions,
    "gpt-4o",
    { usage: { prompt_tokens: 1000, completion_tokens: 100, prompt_tokens_details: { cached_tokens: 400 } } },
    "0.003",
  ],
  [
    "reasoning that is only in the total",
    chatCompletions,
    "gpt-4o",
    { usage: { prompt_tokens: 1000, completion_tokens: 100, total_tokens: 2000 } },
    "0.0125",
  ],
  // 300,000 × $10 + 1,000 × $45
  [
    "long context",
    responses,
    "gpt-5.5",
    {
      usage: { input_tokens: 300_000, output_tokens: 1000, output_tokens_details: { reasoning_tokens: 900 } },
    },
    "3.045",
  ],
  [
    "the tier that served it",
    responses,
    "gpt-5.5",
    { service_tier: "priority", usage: { input_tokens: 1000, output_tokens: 1000 } },
    "0.0875",
  ],
  [
    "searches",
    responses,
    "gpt-4o",
    { output: [{ type: "web_search_call" }], usage: { input_tokens: 1000, output_tokens: 0 } },
    "0.0125",
  ],
  // 10 × $1 + 1,000 × $0.10 + 600 × $1.25 + 400 × $2 + 100 × $5
  [
    "both kinds of cache write",
    messages,
    "claude-haiku-4-5",
    {
      usage: {
        input_tokens: 10,
        output_tokens: 100,
        cache_read_input_tokens: 1000,
        cache_creation_input_tokens: 1000,
        cache_creation: { ephemeral_1h_input_tokens: 400 },
      },
    },
    "0.00216",
  ],
  [
    "a call kept in the US",
    messages,
    "claude-haiku-4-5",
    { usage: { input_tokens: 1000, output_tokens: 0, inference_geo: "us" } },
    "0.0011",
  ],
  [
    "nothing it can trust in noughts",
    chatCompletions,
    "gpt-4o",
    { usage: { prompt_tokens: 0, completion_tokens: 0 } },
    undefined,
  ],
  [
    "nothing it can trust below nought",
    chatCompletions,
    "gpt-4o",
    { usage: { prompt_tokens: 9, completion_tokens: -9 } },
    undefined,
  ],
  [
    "nothing it can trust while queued",
    responses,
    "gpt-4o",
    { status: "queued", usage: { input_tokens: 9, output_tokens: 0 } },
    undefined,
  ],
])("the true cost counts %s", async (_name, format, model, answer, cost) => {
  expect(must(await quote(format, { model })).charge(format.readUsage(answer)).cost).toBe(cost);
});
