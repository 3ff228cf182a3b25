import { randomUUID } from "node:crypto";
import { MockLanguageModelV3 } from "ai/test";

const usage = {
  inputTokens: { total: 1, noCache: 1, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 1, text: 1, reasoning: 0 },
};

/** A model for the Vercel AI SDK that calls one tool, then says what it was told. */
export function scriptedAiModel(toolName: string, input: object) {
  return new MockLanguageModelV3({
    async doGenerate({ prompt }) {
      const last = prompt.at(-1)!;
      const call = {
        type: "tool-call",
        toolCallId: randomUUID(),
        toolName,
        input: JSON.stringify(input),
      } as const;
      const answered = last.role === "tool";
      return {
        content: [answered ? { type: "text", text: JSON.stringify(last.content) } : call],
        finishReason: { unified: answered ? "stop" : "tool-calls", raw: undefined },
        usage,
        warnings: [],
      };
    },
  });
}
