import { randomUUID } from "node:crypto";
import { setTracingDisabled } from "@openai/agents";
import { assistantMessage, functionCall, modelResponder, ScriptedModel } from "@openai/agents/testing";

setTracingDisabled(true);

/** A model for OpenAI Agents that calls `refund`, then says what it was told. */
export function scriptedOpenAiModel(order: string) {
  const step = modelResponder(({ request: { input } }) => {
    const last = input.at(-1);
    return typeof last === "object" && last.type === "function_call_result"
      ? [assistantMessage(JSON.stringify(last.output))]
      : [functionCall("refund", { order }, { callId: randomUUID() })];
  });
  return new ScriptedModel([step, step]);
}

export const model = scriptedOpenAiModel("A-1042");
