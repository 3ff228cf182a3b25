import { expect, test } from "vitest";
import { MINUTE, SECOND } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { payment } from "@/test/company";
import { createConnectedWorld } from "@/test/connected-world";
import { testConnector } from "../connectors/test-connector";
import { perform } from "../record/perform";
import { addSuppressions } from "../register/add-suppressions";
import { pause, resume } from "../register/pause";
import { claimDraft } from "./claim-draft";
import { reportDraft } from "./report-draft";

const BUSY = { fault: { does: 429 } };

test("what certainly did not leave is tried until its approval runs out, with an alarm", async () => {
  const world = await createConnectedWorld({ receiver: BUSY });
  const { id, expiresAt } = await world.approved();
  expect(await world.runOut(id)).toMatchObject({ state: "failed", movedAt: expiresAt });
  expect(await world.attempts(id)).toEqual(Array(8).fill("unsent"));
  expect(await world.alarms()).toEqual(["The connector Bank is failing."]);

  world.receiver.setFault();
  await world.runOut((await world.approved(payment({ reference: "INV-2" }))).id);
  expect(await world.alarms()).toEqual([]);
});

test("a receiver's Retry-After is kept to", async () => {
  const world = await createConnectedWorld({
    receiver: { fault: { does: 429, headers: { "retry-after": "90" } } },
  });
  const { id } = await world.approved();
  await world.step();
  expect((await world.draft(id)).leaveAt!.getTime() - world.clock.now().getTime()).toBe(90 * SECOND);
});

test("a refusal of one act fails it, and raises no alarm", async () => {
  const world = await createConnectedWorld({
    receiver: { fault: { does: 422, body: { error: "No funds" } } },
  });
  const draft = await world.runOut((await world.approved()).id);
  expect(draft).toMatchObject({ state: "failed", confirmedBy: "receipt" });
  expect(draft.stateReason).toContain("No funds");
  expect([await world.parked(), await world.alarms()]).toEqual([[draft.id], []]);
});

test("410 switches a connector off until a test passes", async () => {
  const world = await createConnectedWorld({ receiver: { fault: { does: 410, times: 1 } } });
  expect((await world.runOut((await world.approved()).id)).state).toBe("failed");
  const { id } = await world.approved(payment({ reference: "INV-2" }));
  await world.step();
  expect(world.receiver.requests).toHaveLength(1);

  must(await perform(world.app, testConnector, world.as("odile"), { name: "Bank" }));
  expect(await world.alarms()).toEqual([]);
  expect((await world.runOut(id)).state).toBe("done");
});

test("the pause holds a further attempt back", async () => {
  const world = await createConnectedWorld({ receiver: { fault: { does: 429, times: 1 } } });
  const { id } = await world.approved();
  await world.step();
  must(await perform(world.app, pause, world.as("odile"), {}));
  world.clock.advance(MINUTE);
  await world.step();
  expect(world.receiver.requests).toHaveLength(1);
  must(await perform(world.app, resume, world.as("odile"), {}));
  expect((await world.runOut(id)).state).toBe("done");
});

test("a recipient who is suppressed between attempts gets nothing", async () => {
  const company = { register: { connectors: { sms: "Bank" } } };
  const world = await createConnectedWorld({ company, receiver: { fault: { does: 429, times: 1 } } });
  const { id } = await world.approved({
    kind: "message",
    channel: "sms",
    to: "+447700900555",
    text: "Ready",
  });
  await world.step();
  must(
    await perform(world.app, addSuppressions, world.as("odile"), {
      entries: [{ value: "+447700900555", reason: "Asked" }],
    }),
  );
  expect([(await world.runOut(id)).state, world.receiver.acts]).toEqual(["failed", []]);
});

test("a connector that is only named waits to be set up, and mail's own is no stand-in", async () => {
  const world = await createConnectedWorld({ company: { register: { connectors: { payment: "smtp" } } } });
  const { id } = await world.approved();
  await world.step();
  expect(await world.draft(id)).toMatchObject({
    state: "sending",
    stateReason: expect.stringMatching(/No connector named smtp/),
  });
});

test("an agent can neither claim nor report what Countersign carries out, however the Register changes", async () => {
  const world = await createConnectedWorld({ receiver: { fault: { does: 429, times: 1 } } });
  const { id: draftId, payloadHash } = await world.approved();
  const tryBoth = async () => [
    await perform(world.app, claimDraft, world.as("desk"), { draftId, payloadHash }),
    await perform(world.app, reportDraft, world.as("desk"), { draftId, outcome: "done" }),
  ];
  const declined = [{ code: "wrong_state" }, { code: "wrong_state" }];
  expect(await tryBoth()).toMatchObject(declined);
  await world.step();

  await world.editRegister({ settings: { connectors: {} } });
  await world.catchUp();
  expect(await tryBoth()).toMatchObject(declined);
  world.receiver.setFault({ does: "drop" });
  expect((await world.runOut(draftId)).state).toBe("unknown");
  expect(await tryBoth()).toMatchObject(declined);
});

test("a draft stays with whoever it was released to", async () => {
  const world = await createConnectedWorld({ company: { register: { connectors: {} } } });
  const claim = ({ id: draftId, payloadHash }: { id: string; payloadHash: string }) =>
    perform(world.app, claimDraft, world.as("desk"), { draftId, payloadHash });
  const [claimed, cleared] = [await world.approved(), await world.approved(payment({ reference: "INV-2" }))];
  must(await claim(claimed));

  await world.editRegister({ settings: { connectors: { payment: "Bank" } } });
  expect(await claim(cleared)).toMatchObject({ code: "wrong_state" });
  await world.catchUp();
  expect(world.receiver.acts.map(({ id }) => id)).toEqual([`${cleared.id}.1`]);
  expect(await world.runOut(claimed.id)).toMatchObject({ state: "unknown", connector: null });
  expect(world.receiver.acts).toHaveLength(1);
});
