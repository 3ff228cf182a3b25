// Answers in the wire formats of OpenAI and Anthropic. The official clients' types check each shape.
import type Anthropic from "@anthropic-ai/sdk";
import type OpenAI from "openai";

export type Said = {
  model: string;
  text: string;
  input: number;
  output: number;
  usage?: object;
  tier?: "priority" | "flex";
};

/** A whole answer, and the same as server-sent events. */
export type Wire = { whole: object; events: string[] };

const pieces = (text: string) => text.match(/.{1,12}/gsu) ?? [];
const named = (event: { type: string }) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`;

export function chatAnswer({ model, text, input, output, tier, ...said }: Said, withUsage: boolean): Wire {
  const head = { id: "chatcmpl-1", created: 1, model, service_tier: tier ?? ("default" as const) };
  const usage = {
    prompt_tokens: input,
    completion_tokens: output,
    total_tokens: input + output,
    ...said.usage,
  };
  const message = { role: "assistant", content: text, refusal: null } as const;
  const whole: OpenAI.ChatCompletion = {
    ...head,
    object: "chat.completion",
    choices: [{ index: 0, message, finish_reason: "stop", logprobs: null }],
    usage,
  };
  const chunk = (
    delta: OpenAI.ChatCompletionChunk.Choice.Delta,
    finish_reason: "stop" | null = null,
  ): OpenAI.ChatCompletionChunk => ({
    ...head,
    object: "chat.completion.chunk",
    choices: [{ index: 0, delta, finish_reason }],
    ...(withUsage && { usage: null }),
  });
  const chunks = [
    chunk({ role: "assistant", content: "" }),
    ...pieces(text).map((content) => chunk({ content })),
    chunk({}, "stop"),
    ...(withUsage ? [{ ...chunk({}), choices: [], usage }] : []),
  ];
  return {
    whole,
    events: [...chunks.map((each) => JSON.stringify(each)), "[DONE]"].map((data) => `data: ${data}\n\n`),
  };
}

export function responsesAnswer({ model, text, input, output, tier, ...said }: Said): Wire {
  const part: OpenAI.Responses.ResponseOutputText = { type: "output_text", text, annotations: [] };
  const item: OpenAI.Responses.ResponseOutputMessage = {
    id: "msg_1",
    type: "message",
    role: "assistant",
    status: "completed",
    content: [part],
  };
  const usage: OpenAI.Responses.ResponseUsage = {
    input_tokens: input,
    output_tokens: output,
    total_tokens: input + output,
    input_tokens_details: { cached_tokens: 0, cache_write_tokens: 0 },
    output_tokens_details: { reasoning_tokens: 0 },
    ...said.usage,
  };
  const whole: Partial<OpenAI.Responses.Response> = {
    id: "resp_1",
    object: "response",
    created_at: 1,
    model,
    status: "completed",
    service_tier: tier ?? "default",
    output: [item],
    usage,
  };
  const place = { item_id: item.id, output_index: 0, content_index: 0 };
  const events: { type: OpenAI.Responses.ResponseStreamEvent["type"]; [field: string]: unknown }[] = [
    { type: "response.created", response: { ...whole, status: "in_progress", output: [], usage: null } },
    {
      type: "response.output_item.added",
      output_index: 0,
      item: { ...item, status: "in_progress", content: [] },
    },
    { type: "response.content_part.added", ...place, part: { ...part, text: "" } },
    ...pieces(text).map((delta) => ({
      type: "response.output_text.delta" as const,
      ...place,
      delta,
      logprobs: [],
    })),
    { type: "response.output_text.done", ...place, text, logprobs: [] },
    { type: "response.content_part.done", ...place, part },
    { type: "response.output_item.done", output_index: 0, item },
    { type: "response.completed", response: whole },
  ];
  return { whole, events: events.map((event, i) => named(Object.assign(event, { sequence_number: i }))) };
}

export function messagesAnswer({ model, text, input, output, ...said }: Said): Wire {
  const usage: Partial<Anthropic.Usage> = {
    input_tokens: input,
    output_tokens: output,
    cache_creation_input_tokens: 0,
    cache_read_input_tokens: 0,
    service_tier: "standard",
    ...said.usage,
  };
  const block: Anthropic.TextBlock = { type: "text", text, citations: null };
  const stop = { stop_reason: "end_turn", stop_sequence: null };
  const whole = { id: "msg_1", type: "message", role: "assistant", model, content: [block], ...stop, usage };
  const events: { type: Anthropic.RawMessageStreamEvent["type"] | "ping"; [field: string]: unknown }[] = [
    {
      type: "message_start",
      message: { ...whole, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } },
    },
    { type: "content_block_start", index: 0, content_block: { ...block, text: "" } },
    { type: "ping" },
    ...pieces(text).map((piece) => ({
      type: "content_block_delta" as const,
      index: 0,
      delta: { type: "text_delta", text: piece },
    })),
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: stop, usage: { input_tokens: null, output_tokens: output } },
    { type: "message_stop" },
  ];
  return { whole, events: events.map(named) };
}
