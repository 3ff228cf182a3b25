// What the model gateway adds before the first byte of a stream, against calling the same mock provider directly.
import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { PROVIDER_KEY, startModelProvider } from "@/test/model-provider";
import { openBenchInstallation } from "./harness/bench-installation";
import { percentile, round } from "./harness/measure";
import { startPeer } from "./harness/start-peer";

const WARM_UP = 200;
const CALLS = 500;
const PROMPT_BYTES = [1000, 100_000];
const MOST = "1000000";

export async function run(): Promise<void> {
  const model = await startModelProvider();
  const bench = await openBenchInstallation({
    providers: model.providers,
    budgets: { daily: MOST, monthly: MOST },
  });
  const server = await startPeer("countersign", bench.env);
  const agent = new Agent({ keepAlive: true });
  const rows: Record<string, object> = {};

  for (const [provider, path, name] of [
    ["openai", "chat/completions", "gpt-4o"],
    ["anthropic", "v1/messages", "claude-haiku-4-5"],
  ] as const) {
    const { baseUrl } = model.providers.find((each) => each.name === provider)!;
    for (const bytes of PROMPT_BYTES) {
      const messages = [{ role: "user", content: "word ".repeat(bytes / 5) }];
      const body = JSON.stringify({ model: name, max_tokens: 500, stream: true, messages });
      const added: number[] = [];
      for (let i = -WARM_UP; i < CALLS; i++) {
        const direct = await firstByte(agent, `${baseUrl}/${path}`, PROVIDER_KEY, body);
        const through = await firstByte(
          agent,
          `${server.origin}/gateway/${provider}/${path}`,
          bench.keys.desk!,
          body,
        );
        if (i >= 0) added.push(through - direct);
        model.requests.length = 0;
      }
      const [median, p95, p99] = [0.5, 0.95, 0.99].map((share) => percentile(added, share));
      rows[`${path}, ${round(bytes / 1000)} KB`] = { median, p95, p99 };
    }
  }
  console.log(
    "Milliseconds added before the first byte, one call at a time, with the reservation committed:",
  );
  console.table(rows);

  agent.destroy();
  await server.stop();
  model.close();
  await bench.close();
}

async function firstByte(agent: Agent, url: string, key: string, body: string): Promise<number> {
  const start = performance.now();
  const headers = { authorization: `Bearer ${key}`, "x-api-key": key };
  const [answer] = (await once(request(url, { method: "POST", agent, headers }).end(body), "response")) as [
    IncomingMessage,
  ];
  if (answer.statusCode !== 200) throw new Error(`${url} answered ${answer.statusCode}`);
  const ended = once(answer, "end");
  await once(answer, "data");
  const took = performance.now() - start;
  await ended;
  return took;
}
