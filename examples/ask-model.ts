import OpenAI from "openai";
import { z } from "zod";

/** Asks for JSON of one shape. `material` is other people's text, so it is kept apart from the instructions. */
export type Ask = <T>(
  runId: string,
  instructions: string,
  material: object,
  shape: z.ZodType<T>,
) => Promise<T>;

const LONGEST_ANSWER = 2000;

/** Any model that speaks chat completions, behind Countersign's budgets. The agent holds no key but its own. */
export function modelFrom(env: Record<string, string | undefined>): Ask {
  const { COUNTERSIGN_URL: url, COUNTERSIGN_KEY: apiKey, PROVIDER: provider, MODEL: model } = env;
  if (!provider || !model)
    throw new Error("Set PROVIDER to a model provider's name in Countersign, and MODEL to its model.");
  const client = new OpenAI({ baseURL: `${url}/gateway/${provider}`, apiKey });

  return async (runId, instructions, material, shape) => {
    const form = `Answer with JSON that fits this schema: ${JSON.stringify(z.toJSONSchema(shape))}`;
    const { choices } = await client.chat.completions.create(
      {
        model,
        max_completion_tokens: LONGEST_ANSWER,
        response_format: { type: "json_object" },
        messages: [
          { role: "system", content: `${instructions}\n\n${form}` },
          { role: "user", content: JSON.stringify(material) },
        ],
      },
      { headers: { "Countersign-Run": runId } },
    );
    return shape.parse(JSON.parse(choices[0]?.message.content ?? ""));
  };
}
