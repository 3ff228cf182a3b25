import { expect, test } from "vitest";
import { must } from "@/lib/contract/outcome";
import { type AgentWorld, createAgentWorld } from "@/test/agent-world";
import { payment, tool } from "@/test/company";
import { standInServer } from "@/test/stand-in-server";
import { Countersign } from "./countersign";

/** A client whose first call to `path` reaches the server, but whose answer is lost on the way back. */
function losingOneAnswer({ url, keys }: AgentWorld, path: string) {
  let lost = false;
  return new Countersign({
    url,
    key: keys.desk,
    async fetch(address, init) {
      const response = await fetch(address, init);
      if (lost || !(address as string).endsWith(path)) return response;
      lost = true;
      throw new TypeError("fetch failed");
    },
  });
}

test("a submission whose answer is lost makes one draft", async () => {
  const world = await createAgentWorld();
  const submitted = await losingOneAnswer(world, "/drafts").submit({ payload: payment() });
  expect(must(submitted).state).toBe("waiting");
  expect(await world.states()).toEqual(["waiting"]);
});

test("a claim whose answer is lost authorises nothing, and a revision is not sent twice", async () => {
  const world = await createAgentWorld();
  const { id } = must(await world.countersign.submit({ payload: tool() }));
  const revised = await losingOneAnswer(world, "/revisions").revise(id, { payload: tool("other") });
  expect(revised).toMatchObject({ ok: false, code: "unavailable" });
  const { revision, payloadHash } = await world.draft(id);
  expect(revision).toBe(2);

  await world.approveNext();
  const claimed = await losingOneAnswer(world, "/claim").claim(id, payloadHash);
  expect(claimed).toMatchObject({ ok: false, code: "wrong_state" });
});

test("a wait outlasts a server that is down, then starting", async () => {
  const world = await createAgentWorld();
  const { id } = must(await world.countersign.submit({ payload: tool() }));
  const down = await standInServer(() => {});
  await down.stop();
  const starting = await standInServer((_request, response) => response.writeHead(503).end("Not ready"));
  const stages = [down.url, starting.url];
  const client = new Countersign({
    url: world.url,
    key: world.keys.desk,
    retrySeconds: 0,
    fetch: (address, init) =>
      fetch((address as string).replace(world.url, stages.shift() ?? world.url), init),
  });
  const heard = client.wait(id);
  await world.rejectNext("Not this week.");
  expect(must(await heard)).toMatchObject({ state: "rejected", decision: { words: "Not this week." } });
  expect(stages).toEqual([]);
});

test("a wait ends with its time or its signal", async () => {
  const { countersign } = await createAgentWorld();
  const { id } = must(await countersign.submit({ payload: tool() }));
  await expect(countersign.wait(id, { signal: AbortSignal.timeout(20) })).rejects.toMatchObject({
    name: "TimeoutError",
  });
  expect(must(await countersign.wait(id, { seconds: 0 })).state).toBe("waiting");
});

test("whatever is declined is a typed value", async () => {
  const { countersign, url, keys } = await createAgentWorld();
  expect(await countersign.submit({ payload: payment({ amount: "-1" }) })).toMatchObject({
    code: "invalid",
    fields: { "payload.amount": expect.any(String) },
  });
  expect(await countersign.wait("drf_none")).toMatchObject({ code: "not_found" });
  expect(await new Countersign({ url, key: "wrong" }).list()).toMatchObject({ code: "unauthenticated" });
  const ledger = new Countersign({ url: `${url}/api/v1/`, key: keys.ledger });
  expect(await ledger.submit({ payload: tool() })).toMatchObject({ code: "forbidden" });
});

test("pages hold each of the agent's own drafts once, newest first, while more arrive", async () => {
  const world = await createAgentWorld();
  const { countersign } = world;
  const ids: string[] = [];
  for (const name of ["find_order", "a", "find_order", "b", "c"]) {
    ids.unshift((await world.submit(tool(name), { runId: name })).id);
  }
  await world.submit(payment(), {}, "ledger");

  const seen: string[] = [];
  let cursor: string | undefined;
  do {
    const page = must(await countersign.list({ limit: 2, cursor }));
    seen.push(...page.drafts.map(({ id }) => id));
    cursor = page.nextCursor ?? undefined;
    await world.submit(tool("late"));
  } while (cursor);
  expect(seen).toEqual(ids);
  expect(must(await countersign.list({ state: "cleared" })).drafts).toHaveLength(2);
  expect(must(await countersign.list({ runId: "b" })).drafts).toMatchObject([{ id: ids[1] }]);
  for (const query of [{ limit: 101 }, { cursor: "x" }]) {
    expect(await countersign.list(query)).toMatchObject({ code: "invalid" });
  }
});

test("a check says what would become of a proposal, and makes no draft", async () => {
  const world = await createAgentWorld();
  const checked = must(await world.countersign.check({ payload: payment() }));
  expect(checked).toMatchObject({ state: "waiting", scopes: ["spend"], retryAt: null });
  expect(await world.states()).toEqual([]);
});
