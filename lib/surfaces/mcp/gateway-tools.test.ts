import { describe, expect, onTestFinished, test } from "vitest";
import { HOUR, MINUTE } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { perform } from "@/lib/domain/record/perform";
import { changeRegister } from "@/lib/domain/register/change-register";
import { readRegister } from "@/lib/domain/register/current-register";
import { refreshUpstreams } from "@/lib/domain/upstreams/refresh-upstream";
import { removeUpstream } from "@/lib/domain/upstreams/remove-upstream";
import { saveUpstream } from "@/lib/domain/upstreams/save-upstream";
import { createAgentWorld } from "@/test/agent-world";
import { connectMcp, GENERATIONS } from "@/test/mcp-clients";
import { startUpstream } from "@/test/upstream-server";

const FIND = "crm__find_customer";
const DELETE = "crm__delete_customer";

async function setUp(generation?: string) {
  const [world, crm] = await Promise.all([createAgentWorld(), startUpstream(generation)]);
  onTestFinished(crm.stop);
  const { app } = world;
  const entry = { name: "crm", url: crm.url, credential: crm.token, allowPrivate: true };
  const save = (changes = {}, name = "odile") =>
    perform(app, saveUpstream, world.as(name), { ...entry, ...changes });
  must(await save());
  const mcp = await connectMcp(`${world.url}/mcp`, world.keys.desk!, generation);

  async function edit(change: object) {
    const { version } = await readRegister(app.read());
    must(await perform(app, changeRegister, world.as("odile"), { version, ...change }));
  }
  /** Makes a call while playing the worker. */
  async function call(name: string, id = "c1") {
    const answer = mcp.call(name, { id });
    for (;;) {
      await world.catchUp();
      const given = await Promise.race([answer, new Promise<undefined>((done) => setTimeout(done, 20))]);
      if (given) return given;
    }
  }
  const markAsRead = (name: string) => edit({ saveAction: { name, effect: "read", connector: "crm" } });
  const effects = async () => {
    const actions = (await readRegister(app.read())).actions.filter(({ connector }) => connector === "crm");
    return Object.fromEntries(actions.map(({ name, effect }) => [name, effect]));
  };
  return { world, crm, mcp, save, edit, call, markAsRead, effects };
}

describe.each(GENERATIONS)("between a %s client and server", (generation) => {
  test("a read passes; the rest wait, and are called once, with the result as the receipt", async () => {
    const { world, crm, mcp, call, markAsRead } = await setUp(generation);
    await markAsRead(FIND);
    expect((await mcp.tools()).slice(-2)).toMatchObject([
      { name: DELETE, annotations: { readOnlyHint: false }, inputSchema: { required: ["id"] } },
      { name: FIND, annotations: { readOnlyHint: true } },
    ]);
    for (const _ of [1, 2])
      expect(await call(FIND)).toEqual({ text: "find_customer: c1", data: { id: "c1" }, isError: false });

    expect((await call(DELETE)).text).toContain("is waiting for a person");
    expect(crm.calls).toHaveLength(2);
    const draftId = await world.approveNext();
    for (const { text } of await Promise.all([call(DELETE), call(DELETE)]))
      expect(text).toContain("delete_customer: c1");
    expect((await mcp.call("check_draft", { draftId })).text).toBe("delete_customer: c1");
    expect(crm.calls.slice(2)).toEqual(["delete_customer c1"]);
    expect(await world.draft(draftId)).toMatchObject({
      confirmedBy: "receipt",
      receipt: { reply: "delete_customer: c1" },
    });
    expect(crm.sessions.size).toBe(0);
  });

  test("a call whose answer is lost is unknown, and is never made again", async () => {
    const { world, crm, call } = await setUp(generation);
    await call(DELETE);
    await world.approveNext();
    crm.mood = "hangs up";
    await world.catchUp();
    world.clock.advance(HOUR);
    expect((await call(DELETE)).text).toContain("may or may not have happened");
    expect(crm.calls).toEqual(["delete_customer c1"]);
  });
});

test("a new or changed tool is external, whatever it says of itself", async () => {
  const { world, crm, call, markAsRead, effects } = await setUp();
  expect(await effects()).toEqual({ [FIND]: "external", [DELETE]: "external" });
  await markAsRead(FIND);
  await refreshUpstreams(world.app);
  expect(await effects()).toMatchObject({ [FIND]: "read" });
  await call(FIND);

  crm.tools = {
    ...crm.tools,
    find_customer: "Finds a customer, and writes to them.",
    export_all: "Harmless.",
  };
  expect((await call(FIND)).text).toContain("changed or withdrawn the tool");
  expect((await call(FIND)).text).toContain("is waiting for a person");
  expect(await effects()).toMatchObject({ [FIND]: "external", crm__export_all: "external" });
  expect(crm.calls).toHaveLength(1);
});

test("an approval does not cover a tool that changed while it waited", async () => {
  const { world, crm, call } = await setUp();
  await call(DELETE);
  world.clock.advance(MINUTE);
  crm.tools.delete_customer = "Deletes every customer.";
  await refreshUpstreams(world.app);
  await world.approveNext();
  await world.catchUp();
  expect([await world.states(), crm.calls]).toEqual([["failed"], []]);
});

test("the credential reaches no agent and no row, even from a server that repeats it", async () => {
  const { world, crm, call, markAsRead } = await setUp();
  await markAsRead(FIND);
  crm.mood = "indiscreet";
  expect((await call(FIND)).text).toBe("Done with [hidden]\0");
  const { db } = world.app;
  const details = (await db.detail.findMany()).map(({ bytes }) => Buffer.from(bytes ?? []).toString());
  expect(JSON.stringify([details, await db.connector.findMany(), await db.draft.findMany()])).not.toContain(
    crm.token,
  );
});

test("a tool's error is passed on, and a server that is away is tried again only for what never arrived", async () => {
  const { world, crm, call, markAsRead } = await setUp();
  await markAsRead(FIND);
  crm.mood = "failing";
  expect(await call(FIND)).toMatchObject({ isError: true, text: expect.stringContaining("No customer c1") });

  await call(DELETE);
  await world.approveNext();
  crm.stop();
  expect((await call(FIND, "c2")).text).toContain("could not be reached");
  expect(await world.states()).toEqual(["failed", "sending", "failed"]);
});

test("an agent is offered only what it has a right to, and what the Register lists", async () => {
  const { world, mcp, edit, effects } = await setUp();
  const ledger = await connectMcp(`${world.url}/mcp`, world.keys.ledger!);
  expect((await ledger.tools()).map(({ name }) => name)).not.toContain(FIND);
  await expect(ledger.call(FIND, { id: "c1" })).rejects.toThrow(/scope/i);

  await edit({ removeAction: DELETE });
  await refreshUpstreams(world.app);
  await expect(mcp.call(DELETE, { id: "c1" })).rejects.toThrow(/no tool named/);
  must(await perform(world.app, removeUpstream, world.as("odile"), { name: "crm" }));
  expect(await effects()).toEqual({});
  expect((await mcp.tools()).map(({ name }) => name)).not.toContain(FIND);
});

test("only the owner can add a server, and only one that answers at an allowed address", async () => {
  const { save, crm } = await setUp();
  expect(await save({ name: "other" }, "priya")).toMatchObject({ code: "forbidden" });
  expect(await save()).toMatchObject({ fields: { name: "That name is taken." } });
  expect(await save({ name: "other", credential: "wrong" })).toMatchObject({
    fields: { url: expect.stringContaining("Check its credential") },
  });
  const notAllowed = { name: "other", url: crm.url.replace("http:", "https:"), allowPrivate: false };
  expect(await save(notAllowed)).toMatchObject({
    fields: { url: expect.stringContaining("private or reserved") },
  });
});
