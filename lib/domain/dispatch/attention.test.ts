import { expect, test } from "vitest";
import { must } from "@/lib/contract/outcome";
import { payment } from "@/test/company";
import { createConnectedWorld } from "@/test/connected-world";
import { type Caller, identify } from "../directory/caller";
import { viewDraft } from "../drafts/view-draft";
import { readHeld } from "../drafts/move-draft";
import { perform } from "../record/perform";
import { countAttention, listAttention } from "./list-attention";
import { dismissDraft, recordOutcome } from "./record-outcome";
import { sendAgain } from "./send-again";

async function parkedPayment(does: "drop" | number = "drop") {
  const world = await createConnectedWorld({ receiver: { fault: { does, times: 1 } } });
  const draft = await world.runOut((await world.approved()).id);
  return { world, draft, about: { draftId: draft.id, revision: 1 } };
}

test.each(["done", "failed"] as const)(
  "a person records that it was %s, once, on their own word",
  async (outcome) => {
    const { world, draft, about } = await parkedPayment();
    const say = (name: string, words: string) =>
      perform(world.app, recordOutcome, world.as(name), { ...about, outcome, words });
    expect(await say("priya", " ")).toMatchObject({ code: "invalid" });
    must(await say("priya", "I read the statement"));
    expect(await world.draft(draft.id)).toMatchObject({
      state: outcome,
      confirmedBy: "person",
      receipt: null,
    });
    expect(await world.parked()).toEqual([]);
    expect(await say("odile", "So did I")).toMatchObject({ code: "wrong_state" });
  },
);

test("only the owner, or a director of its scope, deals with a parked draft", async () => {
  const { world, about } = await parkedPayment();
  for (const [name, code] of [
    ["carl", "not_found"],
    ["aiko", "forbidden"],
    ["desk", "forbidden"],
  ] as const) {
    const actor = world.as(name);
    expect(
      await perform(world.app, recordOutcome, actor, { ...about, outcome: "done", words: "Seen" }),
    ).toMatchObject({ code });
    expect(await perform(world.app, sendAgain, actor, about)).toMatchObject({ code });
    expect(await perform(world.app, dismissDraft, actor, about)).toMatchObject({ code });
  }
  expect(await world.parked()).toEqual([about.draftId]);
});

test("sending again is a new revision, which needs a fresh approval and has a new key", async () => {
  const { world, draft, about } = await parkedPayment();
  const twice = await Promise.all([1, 2].map(() => perform(world.app, sendAgain, world.as("priya"), about)));
  expect(twice.filter(({ ok }) => ok)).toHaveLength(1);
  await world.catchUp();
  const again = viewDraft(world.app, (await readHeld(world.app.read(), draft.id))!);
  expect(again).toMatchObject({
    state: "waiting",
    revision: 2,
    edited: false,
    payload: payment(),
    confirmedBy: null,
  });
  expect([world.receiver.requests.length, await world.parked()]).toEqual([1, []]);
  expect(await world.approve(draft)).toMatchObject({ code: "stale" });

  must(await world.approve(await world.draft(draft.id), "priya"));
  expect((await world.runOut(draft.id)).state).toBe("done");
  expect(world.receiver.acts.map(({ id }) => id)).toEqual([`${draft.id}.2`]);
  expect(await perform(world.app, sendAgain, world.as("odile"), { ...about, revision: 2 })).toMatchObject({
    code: "wrong_state",
  });
});

test("a failure can be left as it is, or corrected, but a doubt cannot be waved away", async () => {
  const doubt = await parkedPayment();
  expect(await perform(doubt.world.app, dismissDraft, doubt.world.as("odile"), doubt.about)).toMatchObject({
    code: "wrong_state",
  });

  const { world, about } = await parkedPayment(422);
  must(await perform(world.app, dismissDraft, world.as("odile"), about));
  expect([(await world.draft(about.draftId)).state, await world.parked()]).toEqual(["failed", []]);
  must(
    await perform(world.app, recordOutcome, world.as("odile"), {
      ...about,
      outcome: "done",
      words: "It is on the statement",
    }),
  );
  expect((await world.draft(about.draftId)).state).toBe("done");
});

test("the queue is paged, and a director is shown only their scopes", async () => {
  const world = await createConnectedWorld({ receiver: { fault: { does: 422 } } });
  const drafts = await Promise.all(
    Array.from({ length: 27 }, (_, i) => world.approved(payment({ reference: `INV-${i}`, amount: "1.00" }))),
  );
  await world.step();
  const viewer = async (name: string) =>
    (await identify(world.app.read(), world.as(name))) as Caller<"director">;
  const page = async (name: string, cursor?: string) =>
    listAttention(world.app, world.app.read(), await viewer(name), cursor);

  const first = await page("priya");
  const second = await page("priya", first.next);
  expect(second.next).toBeUndefined();
  expect([...first.items, ...second.items].map(({ draft }) => draft.id).sort()).toEqual(
    drafts.map(({ id }) => id).sort(),
  );
  expect((await page("priya", "nonsense")).items).toEqual(first.items);
  expect([(await page("carl")).items, await countAttention(world.app, await viewer("carl"))]).toEqual([
    [],
    0,
  ]);
});
