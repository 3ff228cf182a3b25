import { expect, onTestFinished, test, vi } from "vitest";
import { DAY, HOUR } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { email, payment, tool } from "@/test/company";
import { receiverForThisTest } from "@/test/connected-world";
import type { WebhookFault } from "@/test/webhook-receiver";
import { createWorld, shown } from "@/test/world";
import { cancelDraft } from "../drafts/cancel-draft";
import { perform } from "../record/perform";
import { rejectDraft } from "../signature/reject-draft";
import { deliverHook, findDueHooks, pruneHookLog } from "./deliver-hook";
import { queueEvents } from "./hook-events";
import { saveHook } from "./hook-verbs";
import { listDeliveries, listHooks } from "./list-hooks";
import { startHooks } from "./start-hooks";

async function hookedWorld(fault?: WebhookFault) {
  const world = await createWorld();
  const { app } = world;
  must(await world.approve(await world.submit(tool("before_the_hook"))));
  const receiver = await receiverForThisTest({ fault });
  const { url, secret } = receiver;
  must(
    await perform(app, saveHook, world.as("odile"), {
      agentId: world.as("desk").id,
      url,
      secret,
      allowPrivate: true,
    }),
  );
  async function tell(from = app) {
    await queueEvents(from);
    for (const { id } of await findDueHooks(from)) await deliverHook(from, id);
  }
  return { ...world, receiver, tell, log: async () => (await listDeliveries(app, app.read())).deliveries };
}

test("an agent hears each decision and outcome of its own drafts, with the words, once", async () => {
  const world = await hookedWorld();
  const [letter, bill, withdrawn] = [
    await world.submit(email()),
    await world.submit(payment()),
    await world.submit(tool()),
  ];
  must(await world.approve(await world.submit(payment({ reference: "Other" }), {}, "ledger")));
  must(await perform(world.app, cancelDraft, world.as("desk"), { draftId: withdrawn.id }));
  must(await perform(world.app, rejectDraft, world.as("odile"), { ...shown(bill), words: "Paid already" }));
  must(await world.approve(letter));
  await world.catchUp();
  const another = await world.openAnother();
  await Promise.all([world.tell(), world.tell(another)]);
  await world.tell();

  const heard = world.receiver.requests
    .map(({ body }) => JSON.parse(body))
    .sort((a, b) => a.data.entry - b.data.entry);
  expect(heard).toMatchObject([
    { type: "draft.rejected", data: { draft: bill.id, words: "Paid already" } },
    { type: "draft.approved", data: { draft: letter.id, payloadHash: letter.payloadHash, clears: true } },
    { type: "draft.done", data: { draft: letter.id, confirmedBy: "outbox" } },
  ]);
  expect(world.receiver.acts).toHaveLength(3);
});

test("a failed delivery is tried again with the same id and bytes, and every try is logged", async () => {
  const world = await hookedWorld({ does: 500, times: 2 });
  must(await world.approve(await world.submit(tool())));
  for (let round = 0; round < 4; round++) {
    await world.tell();
    await world.tell();
    world.clock.advance(HOUR);
  }
  expect(new Set(world.receiver.requests.map(({ id, body }) => id + body)).size).toBe(1);
  const [delivery] = await world.log();
  expect(delivery).toMatchObject({ delivered: true, nextAt: null, agent: "desk" });
  expect(delivery!.tries.map(({ result }) => result.slice(-4))).toEqual(["500.", "500.", "200."]);
});

test("it is given up in the end, and leaves the log after a month", async () => {
  const world = await hookedWorld({ does: "drop" });
  must(await world.approve(await world.submit(tool())));
  for (let day = 0; day < 12; day++) {
    await world.tell();
    await pruneHookLog(world.app);
    world.clock.advance(DAY);
  }
  expect([world.receiver.requests.length, await world.log()]).toMatchObject([
    9,
    [{ delivered: false, nextAt: null }],
  ]);
  world.clock.advance(30 * DAY);
  await pruneHookLog(world.app);
  expect(await world.log()).toEqual([]);
});

test("410 switches the webhook off", async () => {
  const world = await hookedWorld({ does: 410 });
  for (const name of ["first", "second"]) {
    must(await world.approve(await world.submit(tool(name))));
    await world.tell();
  }
  expect(world.receiver.requests).toHaveLength(1);
  expect((await listHooks(world.app)).hooks).toMatchObject([{ agent: "desk", switchedOff: true }]);
});

test("the worker sends them by itself, and an agent cannot name its own address", async () => {
  const world = await hookedWorld();
  const own = { agentId: world.as("desk").id, url: "https://other.example/" };
  expect(await perform(world.app, saveHook, world.as("desk"), own)).toMatchObject({ code: "forbidden" });
  onTestFinished(startHooks(world.app).stop);
  must(await world.approve(await world.submit(tool())));
  await vi.waitFor(() => expect(world.receiver.acts).toHaveLength(1), { timeout: 10_000 });
});
