import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { paceRequests } from "./pace";

/** Real requests, one for each key, all handed to the pace in the same turn. */
async function arriveTogether(keys: string[], leaves = -1) {
  const arrived: [IncomingMessage, ServerResponse][] = [];
  const server = createServer((request, response) => {
    arrived[Number(request.url!.slice(1))] = [request, response];
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const leaving = new AbortController();
  const answers = keys.map((authorization, i) =>
    fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}/${i}`, {
      headers: { authorization },
      signal: i === leaves ? leaving.signal : undefined,
    }).then(
      ({ status }) => status,
      () => "left",
    ),
  );
  await expect.poll(() => Object.keys(arrived).length).toBe(keys.length);
  leaving.abort();
  if (leaves >= 0) await once(arrived[leaves]![1], "close");

  const turns: number[][] = [[]];
  const paced = paceRequests(
    (request, response) => {
      turns.at(-1)!.push(Number(request.url!.slice(1)));
      response.end();
    },
    { perTurn: 2, each: 4, all: 6 },
  );
  for (const [request, response] of arrived) paced(request, response);
  while (turns.length <= keys.length) {
    turns.push([]);
    await nextTurn();
  }
  return { turns: turns.filter((turn) => turn.length > 0), statuses: await Promise.all(answers) };
}

test("a quiet agent does not wait behind a loud one, which is refused past its share", async () => {
  const { turns, statuses } = await arriveTogether([...Array.from({ length: 7 }, () => "loud"), "quiet"]);
  expect(statuses).toEqual([200, 200, 200, 200, 200, 200, 503, 200]);
  expect(turns).toEqual([[0, 1], [2], [7, 3], [4, 5]]);
});

test("many keys together are refused past the whole line's length", async () => {
  const { statuses } = await arriveTogether(Array.from("abcdefghij"));
  expect(statuses).toEqual([200, 200, 200, 200, 200, 200, 200, 200, 503, 503]);
});

test("a request whose caller left while it waited is never started", async () => {
  const { turns, statuses } = await arriveTogether(["a", "a", "a", "a"], 2);
  expect([turns.flat(), statuses]).toEqual([
    [0, 1, 3],
    [200, 200, "left", 200],
  ]);
});
