import { once } from "node:events";
import { createServer, type AddressInfo, type Socket } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { guardedRequest } from "./guarded-request";

const post = { method: "POST", headers: {}, body: "{}" } as const;

/** A bare TCP server, which can answer in ways that no HTTP library would. */
async function listen(onRequest: (socket: Socket) => void) {
  const sockets: Socket[] = [];
  const server = createServer((socket) => {
    sockets.push(socket.on("error", () => {}).once("data", () => onRequest(socket)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  function close() {
    for (const socket of sockets) socket.destroy();
    server.close();
  }
  onTestFinished(close);
  const { port } = server.address() as AddressInfo;
  return { port, sockets, close, url: `http://127.0.0.1:${port}/secret-path`, allowPrivate: true };
}

/** Lets a test say when time runs out, so that a slow machine changes nothing. */
function holdDeadline() {
  const deadline = new AbortController();
  const spy = vi.spyOn(AbortSignal, "timeout").mockReturnValue(deadline.signal);
  onTestFinished(() => spy.mockRestore());
  return () => deadline.abort();
}

test.each(["127.0.0.1", "localhost", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]"])(
  "does not connect to the private address %s unless allowed",
  async (host) => {
    const { port, sockets } = await listen((socket) => socket.end());
    for (const scheme of ["https", "http"]) {
      expect(await guardedRequest({ url: `${scheme}://${host}:${port}/` }, post)).toEqual({
        outcome: "refused",
        reason: expect.stringContaining("private"),
      });
    }
    expect(sockets).toEqual([]);
  },
);

test.each(["", "receiver.example/hook", "data:text/plain,hello"])("refuses the address %j", async (url) => {
  expect(await guardedRequest({ url, allowPrivate: true }, post)).toMatchObject({ outcome: "refused" });
});

test("a receiver that is down has received nothing, and the reason keeps the path secret", async () => {
  const server = await listen(() => {});
  server.close();
  expect(await guardedRequest(server, post)).toEqual({
    outcome: "unsent",
    reason: `127.0.0.1:${server.port} could not be reached: it is not accepting connections.`,
  });
});

test.each([
  ["https", "unsent"],
  ["http", "unknown"],
])("over %s, silence after the first bytes is %s", async (scheme, outcome) => {
  const server = await listen(holdDeadline());
  expect(await guardedRequest({ ...server, url: server.url.replace("http", scheme) }, post)).toEqual({
    outcome,
    reason: expect.stringContaining("time ran out"),
  });
});

test.each([
  "",
  "not HTTP\r\n\r\n",
  "HTTP/1.1 200 OK\r\ncontent-",
  "HTTP/1.1 101 Switching\r\nconnection: upgrade\r\nupgrade: other\r\n\r\n",
])("the reply %j leaves it unknown", async (reply) => {
  const server = await listen((socket) => socket.end(reply));
  expect(await guardedRequest(server, post)).toMatchObject({ outcome: "unknown" });
});

test("a status stands when its body breaks off", async () => {
  const server = await listen((socket) => socket.end("HTTP/1.1 200 OK\r\ncontent-length: 9\r\n\r\n{"));
  expect(await guardedRequest(server, post)).toMatchObject({
    outcome: "answered",
    status: 200,
    complete: false,
  });
});

test("stops waiting for a body that never ends", async () => {
  const server = await listen((socket) => socket.write("HTTP/1.1 200 OK\r\n\r\n{"));
  expect(await guardedRequest(server, post, { timeoutMs: 200 })).not.toMatchObject({ complete: true });
});

test("stops reading a body that is too long", async () => {
  const server = await listen((socket) => socket.write(`HTTP/1.1 200 OK\r\n\r\n${"x".repeat(1e6)}`));
  expect(await guardedRequest(server, post)).toMatchObject({ complete: false, body: "x".repeat(64 * 1024) });
});

test("follows no redirect and reuses no connection", async () => {
  const server = await listen((socket) =>
    socket.write(
      "HTTP/1.1 307 Moved\r\nlocation: /next\r\nconnection: keep-alive\r\ncontent-length: 0\r\n\r\n",
    ),
  );
  expect(await guardedRequest(server, post)).toMatchObject({ status: 307, complete: true });
  expect(await guardedRequest(server, post)).toMatchObject({ status: 307, complete: true });
  expect(server.sockets).toHaveLength(2);
});
