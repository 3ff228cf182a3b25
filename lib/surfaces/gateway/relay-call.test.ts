import type { ServerResponse } from "node:http";
import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { toUnits } from "@/lib/contract/money";
import { serveApi } from "@/test/api";
import { freePort } from "@/test/command";
import { createGatewayWorld } from "@/test/gateway-world";
import { PROVIDER_KEY, type Reply } from "@/test/model-provider";

type World = Awaited<ReturnType<typeof createGatewayWorld>>;

const messages = [{ role: "user" as const, content: "Hello" }];
const chat = { model: "gpt-4o", messages, max_tokens: 100 };
const STREAMS = {
  "openai/chat/completions": { ...chat, stream: true },
  "openai/responses": { model: "gpt-4o", input: "Hello", stream: true },
  "anthropic/v1/messages": { ...chat, model: "claude-haiku-4-5", stream: true },
};

function post(
  world: Pick<World, "origin" | "keys">,
  path: string,
  body: unknown,
  init: { headers?: Record<string, string>; signal?: AbortSignal; method?: string } = {},
) {
  return fetch(`${world.origin}/gateway/${path}`, {
    method: "POST",
    ...init,
    headers: { "x-api-key": world.keys.desk!, ...init.headers },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
}

/** How the latest call was charged, once it has been. */
async function lastCharge(world: World) {
  await expect.poll(() => world.app.db.spend.count({ where: { cost: null } })).toBe(0);
  const { basis, cost, reserved } = (await world.spends()).at(-1)!;
  return `${basis} ${cost === reserved ? "reservation" : cost}`;
}

/** A world whose provider gives whatever reply was last set. */
async function withReplies() {
  const next: { reply: Reply } = { reply: {} };
  const world = await createGatewayWorld({ script: () => next.reply });
  return { world, reply: (reply: Reply) => (world.clock.advance(1000), (next.reply = reply)) };
}

test("of two hundred calls at once, through two processes, the provider sees the ten that fit", async () => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  const world = await createGatewayWorld({
    script: () => released.then(() => ({ output: 100 })),
    budgets: { daily: "1", callsAtOnce: 1000 },
    provider: { prices: [{ model: "gpt-4o", input: "0", output: "1000", cacheRead: "0" }] },
  });
  const origins = [world.origin, await serveApi(await world.openAnother())];
  const statuses: number[] = [];
  const calls = Array.from({ length: 200 }, async (_, i) => {
    const answer = await post({ ...world, origin: origins[i % 2]! }, "openai/chat/completions", chat);
    await answer.text();
    statuses.push(answer.status);
  });

  await expect.poll(() => statuses.length + world.model.requests.length, { timeout: 20_000 }).toBe(200);
  expect(statuses).toEqual(Array(190).fill(402));
  release();
  await Promise.all(calls);
  expect(world.model.requests).toHaveLength(10);
  expect((await world.spends()).reduce((sum, { cost }) => sum + toUnits(cost!), 0n)).toBe(toUnits("1"));
  expect((await post(world, "openai/chat/completions", chat)).status).toBe(402);
  expect(await world.leaves({ type: "spend.refused" })).toHaveLength(10);
});

test.each(Object.entries(STREAMS))(
  "%s: a stream that is not seen to its end costs the reservation",
  async (path, body) => {
    const { world, reply } = await withReplies();

    reply({
      write: (response, parts) => response.write(parts.slice(0, 3).join(""), () => response.destroy()),
    });
    await expect(post(world, path, body).then((answer) => answer.text())).rejects.toThrow(
      /terminated|fetch failed/,
    );
    expect(await lastCharge(world)).toBe("broken reservation");

    reply({ write: (response, parts) => response.end(parts.slice(0, -1).join("")) });
    await (await post(world, path, body)).text();
    expect(await lastCharge(world)).toBe("no_usage reservation");

    // The first event arrives while the provider holds back the rest, and hanging up reaches the provider.
    reply({ write: (response, parts) => response.write(parts[0]) });
    const reader = (await post(world, path, body)).body!.getReader();
    expect(Buffer.from((await reader.read()).value!).toString()).toContain("data: {");
    await reader.cancel();
    await world.model.requests.at(-1)!.closed;
    expect(await lastCharge(world)).toBe("broken reservation");
  },
);

test("a stream that comes a byte at a time, with CRLF, passes unchanged and is counted", async () => {
  const { world, reply } = await withReplies();
  let sent = "";
  async function trickle(response: ServerResponse, parts: string[]) {
    sent = `: waiting\n\n${parts.join("")}`.replaceAll("\n", "\r\n");
    for (const byte of Buffer.from(sent)) await setImmediate(response.write(Buffer.of(byte)));
    response.end();
  }
  reply({ text: "世界 🌍", write: trickle });
  const received = await (
    await post(world, "anthropic/v1/messages", STREAMS["anthropic/v1/messages"])
  ).text();
  expect(received).toBe(sent);
  expect(await lastCharge(world)).toBe("usage 0.00007");
});

test("only a caller that asked for usage gets the chunk with no choices", async () => {
  const { openai } = await createGatewayWorld();
  for (const include_usage of [false, true]) {
    const stream = await openai.chat.completions.create({
      ...chat,
      stream: true,
      stream_options: { include_usage },
    });
    let empty = 0;
    for await (const chunk of stream) empty += Number(chunk.choices.length === 0);
    expect(empty).toBe(Number(include_usage));
  }
});

test("a provider's error is free only when it certainly did no work", async () => {
  const { world, reply } = await withReplies();
  const seen: Record<number, string> = {};
  for (const status of [307, 400, 401, 408, 429, 500, 503, 529]) {
    reply({ status, text: `Bad key ${PROVIDER_KEY}` });
    const answer = await post(world, "openai/chat/completions", chat);
    expect(await answer.text()).not.toContain(PROVIDER_KEY);
    seen[status] = `${answer.status} ${await lastCharge(world)}`;
  }
  expect(seen).toEqual({
    307: "502 provider_error reservation",
    400: "400 declined 0",
    401: "502 declined 0",
    408: "408 provider_error reservation",
    429: "429 declined 0",
    500: "500 provider_error reservation",
    503: "503 provider_error reservation",
    529: "529 declined 0",
  });

  reply({ write: (response) => response.destroy() });
  expect((await post(world, "openai/chat/completions", chat)).status).toBe(502);
  expect(await lastCharge(world)).toBe("broken reservation");
});

test("a provider that cannot be reached costs nothing", async () => {
  const world = await createGatewayWorld({ provider: { baseUrl: `http://127.0.0.1:${await freePort()}` } });
  expect((await post(world, "openai/chat/completions", chat)).status).toBe(502);
  expect(await lastCharge(world)).toBe("unsent 0");
});

test("a provider that ignores the limit is charged in full, and the owner is told", async () => {
  const world = await createGatewayWorld({ script: () => ({ output: 50_000 }) });
  await world.openai.chat.completions.create(chat);
  expect(await lastCharge(world)).toBe("usage 0.50005");
  const { rows } = await world.app.pool.query("SELECT payload FROM graphile_worker._private_jobs");
  expect(rows).toContainEqual({ payload: expect.objectContaining({ name: "overrun at openai" }) });
});

test("what is turned away never reaches the provider", async () => {
  const world = await createGatewayWorld();
  const path = "openai/chat/completions";
  const deep = `{"model":"gpt-4o","metadata":${"[".repeat(5000)}${"]".repeat(5000)}}`;
  const answers = {
    "no valid key": post(world, path, chat, { headers: { "x-api-key": PROVIDER_KEY } }),
    "another endpoint": post(world, "openai/embeddings", chat),
    "a longer path": post(world, "openai/responses/resp_1/cancel", chat),
    "another method": post(world, path, chat, { method: "PUT" }),
    "another provider's format": post(world, "openai/messages", chat),
    "no such provider": post(world, "other/chat/completions", chat),
    "not JSON": post(world, path, "{"),
    "too deep": post(world, path, deep),
    "a limit in words": post(world, path, { ...chat, max_tokens: "9999999" }),
    "a limit below nothing": post(world, path, { ...chat, max_tokens: -1 }),
    "in the background": post(world, "openai/responses", { model: "gpt-4o", background: true }),
    "a long run id": post(world, path, chat, { headers: { "countersign-run": "r".repeat(201) } }),
    "no price": post(world, path, { ...chat, model: "unheard-of" }),
    "a hosted tool": post(world, path, { ...chat, web_search_options: {} }),
    "the largest limits": post(world, path, { model: "o1-pro", messages, max_tokens: 100_000_000, n: 128 }),
  };
  const statuses = await Promise.all(Object.values(answers).map(async (answer) => (await answer).status));
  expect(statuses).toEqual([401, 404, 404, 404, 404, 404, 400, 400, 400, 400, 400, 400, 403, 403, 402]);
  expect(world.model.requests).toEqual([]);
  expect(await world.leaves({ type: "spend.refused" })).toHaveLength(3);
});

test("only known headers and parameters pass, either way", async () => {
  const world = await createGatewayWorld();
  const headers = {
    "anthropic-beta": "x",
    cookie: "a=b",
    "openai-project": "other",
    "countersign-run": "r1",
  };
  const answer = await post(
    world,
    "anthropic/v1/messages?beta=true&model=dearer",
    { ...chat, model: "claude-haiku-4-5" },
    { headers },
  );
  await answer.text();

  const [request] = world.model.requests;
  expect(request!.url).toBe("/v1/messages?beta=true");
  expect(Object.keys(headers).filter((name) => name in request!.headers)).toEqual(["anthropic-beta"]);
  expect(answer.headers.has("openai-organization")).toBe(false);
  expect(await world.spends()).toMatchObject([
    { id: answer.headers.get("countersign-reservation"), runId: "r1" },
  ]);
});
