import { expect, test } from "vitest";
import { after, DAY, HOUR } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { email, tool } from "@/test/company";
import { editRegister, note, objections } from "@/test/door";
import { createWorld, START } from "@/test/world";
import { SYSTEM } from "../directory/caller";
import { claimDraft } from "../dispatch/claim-draft";
import { dispatchDraft } from "../dispatch/dispatch-draft";
import { perform } from "../record/perform";
import { addSuppressions } from "../register/add-suppressions";
import { pause, resume } from "../register/pause";

// These dispatch without the sweep that follows a change, so it is release itself that must notice.
async function approvedEmail() {
  const world = await createWorld();
  const { id } = must(await world.approve(await world.submit(email()))).draft;
  async function release() {
    await dispatchDraft(world.app, id);
    return world.draft(id);
  }
  return { world, release };
}

test("an approval answers the holds that it was shown", async () => {
  const { release } = await approvedEmail();
  expect((await release()).state).toBe("done");
});

test("a new hold sends it back to a person", async () => {
  const { world, release } = await approvedEmail();
  await editRegister(world, { saveClass: { name: "About proofs", when: { words: ["proofs"] } } });
  expect(await release()).toMatchObject({ state: "waiting", approvalIds: [] });
});

test("a change that does not affect it voids nothing", async () => {
  const { world, release } = await approvedEmail();
  await editRegister(world, { saveClass: { name: "About refunds", when: { words: ["refund"] } } });
  await world.catchUp();
  expect((await release()).state).toBe("done");
});

test("a suppression ends it, approved or not", async () => {
  const { world, release } = await approvedEmail();
  must(
    await perform(world.app, addSuppressions, SYSTEM, {
      entries: [{ value: "reader.example", reason: "Bounced" }],
    }),
  );
  const draft = await release();
  expect([draft.state, objections(draft).suppression]).toEqual(["refused", "refuse"]);
});

test("a time rule leaves it cleared, with the time to try again", async () => {
  const { world, release } = await approvedEmail();
  await editRegister(world, { settings: { dial: "everything", messagesPerPersonPerHour: 2 } });
  await dispatchDraft(world.app, (await world.submit(note(1, "clara@reader.example"))).id);
  await editRegister(world, { settings: { messagesPerPersonPerHour: 1 } });
  expect(await release()).toMatchObject({ state: "cleared", leaveAt: after(START, HOUR) });
  world.clock.advance(HOUR);
  expect((await release()).state).toBe("done");
});

test("turning the dial down takes back what the Register had cleared", async () => {
  const world = await createWorld();
  const { id } = await world.submit(note(1));
  await editRegister(world, { settings: { dial: "nothing" } });
  await dispatchDraft(world.app, id);
  expect((await world.draft(id)).state).toBe("waiting");
  await editRegister(world, { settings: { dial: "everything" } });
  await world.catchUp();
  expect((await world.draft(id)).state).toBe("waiting");
});

test("a pause leaves it cleared until it expires", async () => {
  const { world, release } = await approvedEmail();
  must(await perform(world.app, pause, world.as("odile"), {}));
  expect((await release()).state).toBe("cleared");
  world.clock.advance(DAY);
  must(await perform(world.app, resume, world.as("odile"), {}));
  await world.catchUp();
  expect((await release()).state).toBe("expired");
});

test("resuming lets a backlog go at once, within the limits", async () => {
  const world = await createWorld({ company: { register: { messagesPerPersonPerHour: 2 } } });
  must(await perform(world.app, pause, SYSTEM, { reason: "The database is behind its checkpoint." }));
  for (const n of [1, 2, 3]) must(await world.approve(await world.submit(note(n), {}, "ledger")));
  await world.submit(note(4, "carl@harbour.example"));
  const sent = () => world.app.db.draft.count({ where: { state: "done" } });
  world.clock.advance(HOUR / 6);
  await world.catchUp();
  expect(await sent()).toBe(0);

  must(await perform(world.app, resume, world.as("odile"), {}));
  await world.catchUp();
  expect(await sent()).toBe(3);
});

test("a paused agent can claim nothing, not even a read, and the others carry on", async () => {
  const world = await createWorld();
  const desk = world.as("desk");
  must(await perform(world.app, pause, world.as("odile"), { agentId: desk.id }));
  const { id: draftId, payloadHash } = await world.submit(tool("find_order"));
  const claim = () => perform(world.app, claimDraft, desk, { draftId, payloadHash });
  expect(await claim()).toMatchObject({ code: "not_yet", message: expect.stringContaining("paused") });

  const other = must(await world.approve(await world.submit(email(), {}, "ledger"))).draft;
  await world.catchUp();
  expect((await world.draft(other.id)).state).toBe("done");

  must(await perform(world.app, resume, world.as("odile"), { agentId: desk.id }));
  expect((await claim()).ok).toBe(true);
});
