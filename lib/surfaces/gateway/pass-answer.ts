import { once } from "node:events";
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { parseJson } from "@/lib/contract/json";
import type { Usage } from "@/lib/domain/budgets/pricing/price";
import type { Call } from "@/lib/domain/budgets/quote-call";
import type { UsageReader } from "@/lib/domain/budgets/requests/demand";

/** The most that is held in memory: a whole answer, or one line of a stream. */
const MOST_BYTES = 64 * 1024 * 1024;
const NEWLINE = 0x0a;
const PASSED_HEADERS =
  /^(content-type|(x-)?request-id|retry-after(-ms)?|x-should-retry|(x|anthropic)-ratelimit-.*)$/;

export function passedHeaders(answer: IncomingMessage): OutgoingHttpHeaders {
  const passed = Object.entries(answer.headers).filter(([name]) => PASSED_HEADERS.test(name));
  return { ...Object.fromEntries(passed), "cache-control": "no-store", "x-accel-buffering": "no" };
}

/** Nothing if it broke off. */
export async function readWhole(answer: IncomingMessage): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of answer as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > MOST_BYTES) return undefined;
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch {
    return undefined;
  }
}

export type Passed = { whole: boolean; usage: Usage | undefined };

/** Passes a successful answer on, and leaves `response` open so that the call is settled before it ends. */
export async function passAnswer(
  { format, body }: Call,
  answer: IncomingMessage,
  response: ServerResponse,
  signal: AbortSignal,
): Promise<Passed> {
  response.writeHead(answer.statusCode ?? 200, passedHeaders(answer));
  if (!answer.headers["content-type"]?.startsWith("text/event-stream")) {
    const bytes = await readWhole(answer);
    if (bytes) response.write(bytes);
    return { whole: bytes !== undefined, usage: bytes && format.readUsage(parseJson(bytes.toString())) };
  }

  response.flushHeaders();
  const reader = format.followStream(body);
  try {
    for await (const lines of wholeLines(answer)) {
      if (!response.write(sift(lines, reader))) await once(response, "drain", { signal });
    }
    return { whole: true, usage: reader.usage() };
  } catch {
    return { whole: false, usage: reader.usage() };
  }
}

/** The stream as it arrives, cut only at the ends of lines. */
async function* wholeLines(answer: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let partial: Buffer[] = [];
  let size = 0;
  for await (const chunk of answer) {
    const end = chunk.lastIndexOf(NEWLINE) + 1;
    if (end > 0) {
      yield Buffer.concat([...partial, chunk.subarray(0, end)]).toString();
      [partial, size] = [[], 0];
    }
    partial.push(chunk.subarray(end));
    size += chunk.length - end;
    if (size > MOST_BYTES) throw new RangeError("A line of the stream is too long.");
  }
  if (size > 0) yield Buffer.concat(partial).toString();
}

function sift(lines: string, reader: UsageReader): string {
  return lines
    .split("\n")
    .filter((line) => !line.startsWith("data:") || reader.hear(line.slice("data:".length).trim()) === "pass")
    .join("\n");
}
