import { expect, test } from "vitest";
import { DAY } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { email, payment, tool } from "@/test/company";
import { createConnectedWorld } from "@/test/connected-world";
import { shown, type World } from "@/test/world";
import { identify } from "../directory/caller";
import { readLinks } from "../dispatch/read-links";
import { recordOutcome } from "../dispatch/record-outcome";
import { type Draft, readHeld } from "../drafts/move-draft";
import { viewDraft } from "../drafts/view-draft";
import { perform } from "../record/perform";
import { editDraft } from "../signature/edit-draft";
import { rejectDraft } from "../signature/reject-draft";

async function reject(world: World, draft: Draft) {
  return must(
    await perform(world.app, rejectDraft, world.as("odile"), { ...shown(draft), words: "Not this one" }),
  ).draft;
}

async function linked(world: World, draft: Draft, name = "odile") {
  const read = world.app.read();
  return (await readLinks(read, await identify(read, world.as(name)), draft)).repeats.map(({ id }) => id);
}

const TO_STAFF = { to: ["stan@harbour.example"] };

test("a repeat of a rejected draft waits and is linked, even where it could have gone alone", async () => {
  const world = await createConnectedWorld();
  const cases = [
    [
      tool("tag_order", { order: 7, tag: "gift" }),
      tool("tag_order", { tag: "gift", order: 7 }),
      tool("tag_order", { order: 8, tag: "gift" }),
    ],
    [
      email(TO_STAFF),
      email({ ...TO_STAFF, text: `${email().text}!` }),
      email({ ...TO_STAFF, text: "Lunch is here." }),
    ],
    [payment(), payment({ reference: "INV-9", amount: "1200" }), payment({ amount: "12.00" })],
  ] as const;
  for (const [original, repeat, unrelated] of cases) {
    const rejected = await reject(world, await world.submit(original, { escalate: true }));
    const again = await world.submit(repeat);
    expect([again.state, await linked(world, again)]).toEqual(["waiting", [rejected.id]]);
    expect(await linked(world, await world.submit(unrelated))).toEqual([]);

    must(await world.approve(again));
    await world.catchUp();
    expect((await world.draft(again.id)).state).toMatch(/cleared|done/);
  }
});

test("a repeat of a parked draft is held until someone finds that it did not happen", async () => {
  const actions = [{ name: "tag_order", effect: "internal" as const, connector: "Bank" }];
  const world = await createConnectedWorld({ company: { actions }, receiver: { fault: { does: "drop" } } });
  const parked = await world.runOut((await world.submit(tool("tag_order"))).id);
  const again = await world.submit(tool("tag_order"));
  expect([again.state, await linked(world, again)]).toEqual(["waiting", [parked.id]]);

  const found = { draftId: parked.id, revision: 1, outcome: "failed" as const, words: "No tag is there" };
  must(await perform(world.app, recordOutcome, world.as("odile"), found));
  expect((await world.submit(tool("tag_order"))).state).toBe("cleared");
});

test("rejecting one of two twins does not trouble the other, and is forgotten in time", async () => {
  const world = await createConnectedWorld();
  const twins = [
    await world.submit(tool("tag_order"), { escalate: true }),
    await world.submit(tool("tag_order"), { escalate: true }),
  ];
  await reject(world, twins[0]!);
  expect(must(await world.approve(twins[1]!)).draft.state).toBe("cleared");
  world.clock.advance(91 * DAY);
  expect((await world.submit(tool("tag_order"))).state).toBe("cleared");
});

test("a director is not shown an earlier draft that is outside their scopes", async () => {
  const world = await createConnectedWorld();
  const text = `${email().text} The binding is cloth, the paper is cream, and the jacket follows.`;
  const rejected = await reject(world, await world.submit(email({ text: `${text} £48.` })));
  const again = await world.submit(email({ text }));
  expect([rejected.scopes, again.scopes]).toEqual([["pricing"], ["correspondence"]]);
  expect([await linked(world, again), await linked(world, again, "carl")]).toEqual([[rejected.id], []]);
  expect(JSON.stringify([again.verdicts, again.stateReason])).not.toMatch(/drf_|rejected|Not this one/);
});

test.each([
  ["touched up", `${email().text} Really.`, "refused"],
  ["rewritten", "Please come and collect your parcel.", "waiting"],
])("after a person has %s a message and it has left, the original is caught", async (_how, text, state) => {
  const world = await createConnectedWorld();
  const original = await world.submit(email(TO_STAFF), { escalate: true });
  const edit = { ...shown(original), changes: { text } };
  must(await world.approve(must(await perform(world.app, editDraft, world.as("carl"), edit)).draft));
  await world.catchUp();
  const told = viewDraft(world.app, (await readHeld(world.app.read(), original.id))!);
  expect(told).toMatchObject({ state: "done", edited: true, payload: { text } });

  const again = await world.submit(email(TO_STAFF));
  expect(again.state).toBe(state);
  expect(again.verdicts).toContainEqual(
    expect.objectContaining({ rule: "duplicate", outcome: state === "waiting" ? "hold" : "refuse" }),
  );
});
