import { describe, expect, test } from "vitest";
import { createAgentWorld } from "@/test/agent-world";
import { email, payment, tool } from "@/test/company";
import { connectMcp, GENERATIONS } from "@/test/mcp-clients";

describe.each(GENERATIONS)("under the official %s client", (generation) => {
  async function setUp(options?: Parameters<typeof createAgentWorld>[0]) {
    const world = await createAgentWorld(options);
    return { world, mcp: await connectMcp(`${world.url}/mcp`, world.keys.desk!, generation) };
  }

  test("each answer leads a model to the next step, from submitting to reporting", async () => {
    const { world, mcp } = await setUp();
    const names = (await mcp.tools()).map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(["submit_draft", "check_draft", "when_reachable"]));
    expect(names.join()).not.toContain("approve");

    const submitted = await mcp.call("submit_draft", { payload: payment() });
    expect(submitted.text).toMatch(/waiting for a person.*Call check_draft/s);
    const draftId = submitted.data.id;
    const [checked] = await Promise.all([mcp.call("check_draft", { draftId }), world.approveNext()]);
    expect(checked.text).toContain(
      `Call claim_draft with its id and the payloadHash ${String(checked.data.payloadHash)}`,
    );

    const claim = () => mcp.call("claim_draft", { draftId, payloadHash: checked.data.payloadHash });
    expect((await claim()).text).toMatch(/Now do exactly this, once: .*"1200.00".*report_draft/s);
    expect(await claim()).toMatchObject({
      isError: true,
      text: expect.stringContaining("already been released"),
    });
    expect((await mcp.call("report_draft", { draftId, outcome: "done" })).data.state).toBe("done");
  });

  test("a draft can be revised and cancelled, and a rejection arrives with its words", async () => {
    const { world, mcp } = await setUp();
    const draftId = (await mcp.call("submit_draft", { payload: email() })).data.id;
    expect(
      (await mcp.call("revise_draft", { draftId, payload: email({ subject: "Proofs" }) })).data.revision,
    ).toBe(2);
    expect((await mcp.call("cancel_draft", { draftId })).data.state).toBe("cancelled");

    const { data } = await mcp.call("submit_draft", { payload: tool() });
    await world.rejectNext("Not in the lobby.");
    const rejected = await mcp.call("check_draft", { draftId: data.id });
    expect(rejected).toMatchObject({ isError: true, text: expect.stringContaining("Not in the lobby.") });
  });

  test("a draft can be tried without being submitted", async () => {
    const { world, mcp } = await setUp();
    const tried = await mcp.call("try_draft", { payload: email({ to: ["gone@reader.example"] }) });
    expect(tried).toMatchObject({ isError: false, data: { state: "refused" } });
    expect(tried.text).toMatch(/Nothing was submitted. It would be refused. The suppression list/);
    expect(await world.states()).toEqual([]);
  });

  test("a retry under a new request id finds the same draft", async () => {
    const { world, mcp } = await setUp();
    const submit = (more = {}) => mcp.call("submit_draft", { payload: payment(), ...more });
    await Promise.all([submit(), submit()]);
    expect((await submit()).text).toContain("nothing new was submitted");
    expect(await world.states()).toEqual(["waiting"]);
    await submit({ idempotencyKey: "on purpose" });
    expect(await world.states()).toHaveLength(2);
  });

  test("it says when someone can be reached, and not why", async () => {
    const away = { name: "Lena Ito", kind: "staff" as const, identities: ["lena@harbour.example"] };
    const { mcp } = await setUp({
      company: { people: [{ ...away, leave: [{ from: "2027-01-11", to: "2027-01-14" }] }] },
    });
    const later = await mcp.call("when_reachable", { to: ["Lena@harbour.example", "carl@harbour.example"] });
    expect(later.data).toMatchObject({ now: false, at: "2027-01-15T00:00:00.000Z" });
    expect(later.text).not.toMatch(/leave|away|Lena/i);
    const [colleague, stranger] = ["carl@harbour.example", "who@else.example"].map((to) =>
      mcp.call("when_reachable", { to: [to] }),
    );
    expect(await colleague).toEqual(await stranger);
  });

  test("bad input and another agent's draft are answered in words", async () => {
    const { world, mcp } = await setUp();
    const bad = await mcp.call("submit_draft", { payload: payment({ amount: "lots" }) });
    expect(bad).toMatchObject({ isError: true, text: expect.stringMatching(/payload.amount.*Correct it/s) });
    const { id } = await world.submit(payment(), {}, "ledger");
    expect((await mcp.call("check_draft", { draftId: id })).text).toContain("no such draft");
    await expect(mcp.call("approve_draft", { draftId: id })).rejects.toThrow(/no tool named approve_draft/);
  });
});

test("400, 401 and 403 are as the authorization specification has them", async () => {
  const world = await createAgentWorld();
  const params = { name: "submit_draft", arguments: { payload: tool() } };
  const call = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params });
  async function post(headers: Record<string, string>, { search = "", body = call } = {}) {
    const response = await fetch(`${world.url}/mcp${search}`, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
        ...headers,
      },
      body,
    });
    return [response.status, /error="(\w+)"/.exec(response.headers.get("www-authenticate") ?? "")?.[1]];
  }
  const desk = { authorization: `Bearer ${world.keys.desk}` };

  expect(await post({})).toEqual([401, undefined]);
  expect(await post({ authorization: "Bearer wrong" })).toEqual([401, "invalid_token"]);
  expect(await post({ authorization: "Bearer one two" })).toEqual([400, "invalid_request"]);
  expect(await post({}, { search: `?access_token=${world.keys.desk}` })).toEqual([400, "invalid_request"]);
  expect(await post({ authorization: `Bearer ${world.keys.ledger}` })).toEqual([403, "insufficient_scope"]);
  expect(await post({ ...desk, origin: "https://elsewhere.example" })).toEqual([403, undefined]);
  expect(await post(desk, { body: call.replace('"lobby"', "12345678901234567890") })).toEqual([
    400,
    undefined,
  ]);
  expect(await world.states()).toEqual([]);
  expect(await post(desk)).toEqual([200, undefined]);

  const challenge = (await fetch(`${world.url}/mcp`)).headers.get("www-authenticate")!;
  const { pathname } = new URL(/resource_metadata="(.+)"/.exec(challenge)![1]!);
  const metadata = await (await fetch(world.url + pathname)).json();
  expect(metadata.resource).toBe(`${world.app.settings.appUrl}/mcp`);
});
