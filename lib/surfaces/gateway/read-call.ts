import { isRecord, parseJson } from "@/lib/contract/json";
import { LIMITS } from "@/lib/contract/limits";
import { failure, type Outcome, parseInput } from "@/lib/contract/outcome";
import { inWords } from "@/lib/contract/text";
import type { Provider } from "@/lib/domain/budgets/providers/provider-changes";
import type { Call } from "@/lib/domain/budgets/quote-call";
import { chatCompletions } from "@/lib/domain/budgets/requests/chat-completions";
import type { Format } from "@/lib/domain/budgets/requests/demand";
import { messages } from "@/lib/domain/budgets/requests/messages";
import { responses } from "@/lib/domain/budgets/requests/responses";

const FORMATS = [chatCompletions, responses, messages];

/** `v1/` may be in the provider's address or in the client's. */
export function findFormat(provider: Provider, method: string, path: string): Outcome<Format> {
  const offered = FORMATS.filter(({ api }) => api === provider.api);
  const format = offered.find((each) => path === each.path || path === `v1/${each.path}`);
  if (format && method === "POST") return { ok: true, value: format };
  const paths = inWords(offered.map((each) => each.path));
  return failure("not_found", `For ${provider.name}, the gateway passes only a POST to ${paths}.`);
}

export function readCall(provider: Provider, format: Format, text: string): Outcome<Call> {
  const body = parseJson(text);
  if (!isRecord(body)) return failure("invalid", "The body must be a JSON object.");
  if (isDeeperThan(LIMITS.jsonDepth, body))
    return failure("invalid", `The limit is JSON ${LIMITS.jsonDepth} deep.`);
  const shaped = parseInput(format.shape, body);
  if (!shaped.ok) return shaped;
  const { model } = shaped.value;
  return { ok: true, value: { provider, format, model, body: { ...body, model } } };
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (!(value instanceof Object)) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner));
}
