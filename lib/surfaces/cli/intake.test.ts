import { once } from "node:events";
import { createServer, type IncomingMessage, request, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { getRequestListener } from "@hono/node-server";
import { expect, onTestFinished, test } from "vitest";
import { accept } from "@/lib/domain/record/decision";
import { createApi } from "@/lib/surfaces/rest/create-api";
import { apiCaller } from "@/test/call-api";
import { tool } from "@/test/company";
import { createWorld } from "@/test/world";
import { limitIntake } from "./intake";
import { MOST_QUERIES_WAITING, routeRequests } from "./route-requests";

const KB = 1024;

async function serve(handle: RequestListener) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Room for 100 KB each and 200 KB in all, before a handler that keeps each body until it is let go. */
async function narrowDoor() {
  const door = { entered: 0, closed: 0, kept: [] as (() => void)[] };
  const handle = limitIntake(
    async (incoming, response) => {
      door.entered += 1;
      response.once("close", () => (door.closed += 1));
      if (!(await buffer(incoming).catch(() => undefined))) return;
      if (incoming.url === "/keep") await new Promise<void>((resolve) => door.kept.push(resolve));
      response.end();
    },
    { each: 100 * KB, all: 200 * KB },
  );
  const url = await serve((incoming, response) => void handle(incoming, response));
  function open(key: string, path: string, headers: Record<string, string | number>) {
    const sent = request(url + path, {
      method: "POST",
      agent: false,
      headers: { authorization: key, ...headers },
    });
    const status = once(sent, "response").then(
      ([answer]) => (answer as IncomingMessage).resume().statusCode,
      () => "cut off",
    );
    sent.on("error", () => {}).flushHeaders();
    return { sent, status };
  }
  function post(key: string, bytes: number, path = "/", headers: object = { "content-length": bytes }) {
    const opened = open(key, path, { ...headers });
    opened.sent.end(Buffer.alloc(bytes));
    return opened;
  }
  return { door, open, post };
}

test("large bodies are refused unread past a caller's share and past the whole, and small ones never", async () => {
  const { door, open, post } = await narrowDoor();
  const kept = [post("a", 90 * KB, "/keep"), post("b", 90 * KB, "/keep")];
  await expect.poll(() => door.kept.length).toBe(2);
  expect(await open("a", "/", { "content-length": 20 * KB }).status).toBe(429);
  expect(await open("c", "/", { "content-length": 30 * KB }).status).toBe(503);
  expect(door.entered).toBe(2);
  expect(await post("c", 20 * KB).status).toBe(200);
  expect(await post("a", 16 * KB).status).toBe(200);

  for (const letGo of door.kept) letGo();
  expect(await Promise.all(kept.map(({ status }) => status))).toEqual([200, 200]);
  await expect.poll(() => post("a", 100 * KB).status).toBe(200);
});

test("a body of undeclared length is counted as it arrives", async () => {
  const { door, post } = await narrowDoor();
  const chunked = { "transfer-encoding": "chunked" };
  expect(await post("a", 150 * KB, "/keep", chunked).status).toBe("cut off");
  expect(door.kept).toEqual([]);
  post("a", 90 * KB, "/keep", chunked);
  await expect.poll(() => door.kept.length).toBe(1);
  expect(await post("a", 20 * KB).status).toBe(429);
  expect(await post("a", KB, "/", chunked).status).toBe(200);
});

test("hanging up frees a share only once the handler no longer holds the body", async () => {
  const { door, open, post } = await narrowDoor();
  const unsent = open("a", "/", { "content-length": 90 * KB });
  const whole = post("b", 90 * KB, "/keep");
  await expect.poll(() => [door.entered, door.kept.length]).toEqual([2, 1]);
  for (const { sent } of [unsent, whole]) sent.destroy();
  await expect.poll(() => door.closed).toBe(2);
  expect(await post("a", 90 * KB).status).toBe(200);
  expect(await post("b", 20 * KB).status).toBe(429);
  door.kept[0]!();
  await expect.poll(() => post("b", 90 * KB).status).toBe(200);
});

test("while reads are piled up, agents are asked to wait and people still get in", async () => {
  const { app, keys } = await createWorld();
  const api = getRequestListener(createApi(app, new AbortController().signal).fetch);
  const url = await serve(
    routeRequests(app, { api, pages: async (_request, response) => response.end("A page") }),
  );
  const desk = apiCaller(url, keys.desk);
  const taken = await Promise.all(Array.from({ length: app.pool.options.max }, () => app.pool.connect()));
  const piled = Array.from({ length: MOST_QUERIES_WAITING }, () => app.pool.query("SELECT"));

  const refused = await desk("/drafts", { payload: tool() });
  const page = await (await fetch(`${url}/inbox`)).text();
  for (const client of taken) client.release();
  await Promise.all(piled);
  expect([refused.status, refused.body.code, refused.headers.get("retry-after")]).toEqual([
    503,
    "unavailable",
    "1",
  ]);
  expect(page).toBe("A page");
  expect((await desk("/drafts", { payload: tool() })).status).toBe(201);
  expect(await app.db.draft.count()).toBe(1);
});

test("agents that fill the writer are refused, and a director goes ahead of their backlog", async () => {
  const { writer } = (await createWorld()).app;
  const answered: string[] = [];
  async function send(actorId: string) {
    const gather = async () => () => accept(null);
    const outcome = await writer.commit({ actorId, fromAgent: actorId !== "director", gather });
    answered.push(outcome.ok ? actorId : outcome.code);
  }
  const flood = ["a", "b", "c", "d", "e"].flatMap((agent) => Array.from({ length: 1100 }, () => send(agent)));
  await Promise.all([...flood, send("director")]);

  const refusals = 5 * 1100 - 4096;
  expect(answered.slice(0, refusals)).toEqual(Array.from({ length: refusals }, () => "unavailable"));
  expect(answered.slice(refusals, refusals + 5)).toEqual(["a", "b", "c", "d", "director"]);
  expect(answered.filter((one) => one === "a")).toHaveLength(1024);
});
