import { describe, expect, test } from "vitest";
import { MINUTE, SECOND } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { payment } from "@/test/company";
import { createConnectedWorld, impatient, receiverForThisTest } from "@/test/connected-world";
import { realNetwork } from "../connectors/network";
import { saveWebhook } from "../connectors/save-webhook";
import { SYSTEM } from "../directory/caller";
import { perform } from "../record/perform";
import { dispatchDraft } from "./dispatch-draft";
import { finishAttempt } from "./finish-attempt";
import { sendAgain } from "./send-again";
import { startAttempt } from "./start-attempt";

type World = Awaited<ReturnType<typeof createConnectedWorld>>;

const FORGETFUL = { deduplicates: false };
const posts = ({ receiver }: World) => receiver.requests.filter(({ method }) => method === "POST");

test("a payment leaves once, exactly as approved, however many processes try", async () => {
  const world = await createConnectedWorld({ receiver: FORGETFUL });
  const { id, payloadHash } = await world.approved();
  const apps = [world.app, world.app, await world.openAnother(), await world.openAnother()];
  await Promise.all(apps.map((app) => dispatchDraft(app, id)));

  expect(world.receiver.acts).toMatchObject([
    { id: `${id}.1`, body: { type: "payment", data: { draft: id, payloadHash, payload: payment() } } },
  ]);
  expect(await world.draft(id)).toMatchObject({
    state: "done",
    confirmedBy: "receipt",
    receipt: { reference: "REF-1", via: `Bank at ${new URL(world.receiver.url).host}` },
    report: null,
  });
});

describe.each(["drop", "hang", 502] as const)("a receiver that commits, and then does %s", (does) => {
  const fault = { does, commits: true, times: 1 };

  test("is asked, and its first result is kept", async () => {
    const world = await createConnectedWorld({
      receiver: { fault, ...FORGETFUL },
      connector: { looksUp: true },
    });
    const draft = await world.runOut((await world.approved()).id, impatient);
    expect(draft).toMatchObject({ state: "done", receipt: { reference: "REF-1" } });
    expect(posts(world)).toHaveLength(1);
  });

  test("is parked if it can neither be asked nor trusted with a repeat", async () => {
    const world = await createConnectedWorld({ receiver: { fault, ...FORGETFUL } });
    const draft = await world.runOut((await world.approved()).id, impatient);
    world.clock.advance(MINUTE);
    await world.step();
    expect([draft.state, await world.parked(), posts(world).length]).toEqual(["unknown", [draft.id], 1]);
  });
});

test("a receiver that de-duplicates gets the same key and the same bytes again", async () => {
  const fault = { does: "drop", commits: true, times: 2 } as const;
  const world = await createConnectedWorld({ receiver: { fault }, connector: { deduplicates: true } });
  expect((await world.runOut((await world.approved()).id)).state).toBe("done");
  expect(world.receiver.acts).toHaveLength(1);
  expect(posts(world)).toHaveLength(3);
  expect(new Set(posts(world).map(({ id, body }) => id + body)).size).toBe(1);
});

test("a receiver's “nothing” is believed only once a delayed request would have arrived", async () => {
  const fault = { does: "drop", times: 1 } as const;
  const world = await createConnectedWorld({
    receiver: { fault, ...FORGETFUL },
    connector: { looksUp: true },
  });
  const { id } = await world.approved();
  for (let seconds = 0; seconds < 30; seconds += 5) {
    await world.step();
    world.clock.advance(5 * SECOND);
  }
  expect(posts(world)).toHaveLength(1);

  expect((await world.runOut(id)).state).toBe("done");
  expect(world.receiver.acts).toHaveLength(1);
  const findings = await world.leaves({ type: "draft.looked_up" });
  expect(findings).toMatchObject([{ facts: { finding: "unseen" } }, { facts: { finding: "absent" } }]);
});

test("a look-up that finds the act ends the alarm about its lost answer", async () => {
  const world = await createConnectedWorld({
    receiver: { fault: { does: "drop", commits: true, times: 1 } },
    connector: { looksUp: true },
  });
  const { id } = await world.approved();
  await dispatchDraft(world.app, id);
  expect(await world.alarms()).toEqual(["The connector Bank is failing."]);
  expect((await world.runOut(id)).state).toBe("done");
  expect(await world.alarms()).toEqual([]);
});

test("a look-up that keeps failing parks the draft within a minute", async () => {
  const world = await createConnectedWorld({
    receiver: { fault: { does: "drop", commits: true } },
    connector: { looksUp: true },
  });
  const { id, movedAt } = await world.approved();
  await world.step();
  world.receiver.setFault({ on: "look-up", does: 404 });
  const draft = await world.runOut(id);
  expect([draft.state, posts(world).length]).toEqual(["unknown", 1]);
  expect(draft.movedAt.getTime() - movedAt.getTime()).toBeLessThan(MINUTE);
});

test.each([429, 401, 412])("a later %i says nothing of an earlier lost answer", async (does) => {
  const fault = { does: "drop", commits: true } as const;
  const world = await createConnectedWorld({ receiver: { fault }, connector: { deduplicates: true } });
  const { id } = await world.approved();
  await world.step();
  world.receiver.setFault({ does });
  expect((await world.runOut(id)).state).toBe("unknown");
});

test("a connector that now points elsewhere is neither asked nor sent to again", async () => {
  const promises = { looksUp: true, deduplicates: true };
  const world = await createConnectedWorld({
    receiver: { fault: { does: "drop", commits: true } },
    connector: promises,
  });
  const { id } = await world.approved();
  await world.step();
  const other = await receiverForThisTest({ secret: world.receiver.secret });
  const moved = { id: world.connectorId, name: "Bank", url: other.url, allowPrivate: true, ...promises };
  must(await perform(world.app, saveWebhook, world.as("odile"), moved));
  expect((await world.runOut(id)).state).toBe("unknown");
  expect(other.requests).toEqual([]);
});

test("a process that stalls after its commit does not send on a lease that may be over", async () => {
  const world = await createConnectedWorld();
  const { id } = await world.approved();
  const stop = world.app.feed.onDraft(id, () => world.clock.advance(20 * SECOND));
  await world.step();
  stop();
  expect([await world.attempts(id), posts(world)]).toEqual([["unsent"], []]);
});

describe("after a crash in the middle of an attempt", () => {
  async function crash(world: World, sent: boolean) {
    const { id } = await world.approved();
    const started = must(await perform(world.app, startAttempt, SYSTEM, { draftId: id }))!;
    const delivery = sent ? await realNetwork.deliver(world.app, started.consignment) : undefined;
    const answerLate = () =>
      perform(world.app, finishAttempt, SYSTEM, {
        draftId: id,
        attemptId: started.attemptId,
        delivery: delivery!,
      });
    return { id, answerLate };
  }

  test.each([
    { sent: true, connector: { looksUp: true }, state: "done", acts: 1 },
    { sent: false, connector: { looksUp: true }, state: "done", acts: 1 },
    { sent: true, connector: { deduplicates: true }, state: "done", acts: 1 },
    { sent: true, connector: {}, state: "unknown", acts: 1 },
    { sent: false, connector: {}, state: "unknown", acts: 0 },
  ])("$connector, sent $sent: it is $state within 90 seconds", async ({ sent, connector, state, acts }) => {
    const world = await createConnectedWorld({
      connector,
      receiver: { deduplicates: "deduplicates" in connector },
    });
    const crashedAt = world.clock.now().getTime();
    const draft = await world.runOut((await crash(world, sent)).id);
    expect([draft.state, world.receiver.acts.length]).toEqual([state, acts]);
    expect(draft.movedAt.getTime() - crashedAt).toBeLessThanOrEqual(90 * SECOND);
  });

  test("a late receipt settles the parked draft", async () => {
    const world = await createConnectedWorld();
    const { id, answerLate } = await crash(world, true);
    await world.runOut(id);
    must(await answerLate());
    expect([(await world.draft(id)).state, await world.parked()]).toEqual(["done", []]);
  });

  test("a late receipt calls off the repeat that a person had asked for", async () => {
    const world = await createConnectedWorld();
    const { id, answerLate } = await crash(world, true);
    await world.runOut(id);
    must(await perform(world.app, sendAgain, world.as("odile"), { draftId: id, revision: 1 }));
    must(await answerLate());
    expect(await world.draft(id)).toMatchObject({ state: "cancelled", revision: 2 });
    expect(await world.leaves({ type: "draft.answered_late" })).toHaveLength(1);
  });
});
