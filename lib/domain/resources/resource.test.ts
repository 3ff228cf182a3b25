import { expect, test } from "vitest";
import { must } from "@/lib/contract/outcome";
import { payment } from "@/test/company";
import { createConnectedWorld } from "@/test/connected-world";
import { reviseDraft } from "../drafts/revise-draft";
import { submitDraft } from "../drafts/submit-draft";
import { perform } from "../record/perform";
import { putResource } from "./put-resource";

const at = (version: string, id = "supplier/17") => ({ resource: { id, version } });
const numbered = (n: number) => payment({ reference: `INV-${n}` });

test("a new version voids the approvals bound to another, and returns those drafts", async () => {
  const world = await createConnectedWorld();
  const drafts = [
    await world.approved(numbered(1), at("4")),
    await world.submit(numbered(2), at("4")),
    await world.submit(numbered(3), at("5")),
    await world.submit(numbered(4), at("4", "supplier/18")),
  ];
  const put = async () => must(await perform(world.app, putResource, world.as("ledger"), at("5").resource));
  await put();
  await put();
  await world.catchUp();

  const states = await Promise.all(drafts.map(async ({ id }) => (await world.draft(id)).state));
  expect(states).toEqual(["returned", "returned", "waiting", "waiting"]);
  expect(await world.app.db.approval.count({ where: { voidedAt: null } })).toBe(0);
  expect(world.receiver.requests).toEqual([]);
  const told = await world.leaves({ type: "resource.changed" });
  expect([told.length, JSON.stringify(told).includes("supplier")]).toEqual([1, false]);

  const submit = (version: string) =>
    perform(world.app, submitDraft, world.as("desk"), { payload: numbered(5), ...at(version) });
  expect(await submit("4")).toMatchObject({ code: "stale" });
  expect(await submit("6")).toMatchObject({ ok: true });
});

test("a receipt with a new version returns the other drafts on that record", async () => {
  const world = await createConnectedWorld({ receiver: { receipt: () => ({ resourceVersion: "5" }) } });
  const other = await world.submit(numbered(1), at("4"));
  const done = await world.runOut((await world.approved(numbered(2), at("4"))).id);
  expect(world.receiver.acts).toMatchObject([{ body: { data: at("4") } }]);
  expect([done.receipt?.resourceVersion, (await world.draft(other.id)).state]).toEqual(["5", "returned"]);
});

test.each([{ resourceVersion: "5" }, {}])(
  "a 412 with %o returns the draft, whose revision needs a person",
  async (body) => {
    const world = await createConnectedWorld({ receiver: { fault: { does: 412, body, times: 1 } } });
    const other = await world.submit(numbered(1), at("4"));
    const { id: draftId, state } = await world.runOut((await world.approved(numbered(2), at("4"))).id);
    expect([state, (await world.draft(other.id)).state, await world.parked()]).toEqual([
      "returned",
      "returned",
      [],
    ]);

    const revised = must(
      await perform(world.app, reviseDraft, world.as("desk"), { draftId, payload: numbered(2), ...at("5") }),
    );
    expect(revised.draft.state).toBe("waiting");
    must(await world.approve(revised.draft));
    expect((await world.runOut(draftId)).state).toBe("done");
    expect(world.receiver.acts.map(({ id }) => id)).toEqual([`${draftId}.2`]);
  },
);

test("a 412 for a draft that names no record is a plain failure", async () => {
  const world = await createConnectedWorld({ receiver: { fault: { does: 412 } } });
  expect((await world.runOut((await world.approved()).id)).state).toBe("failed");
});

test("a change between two attempts stops the second", async () => {
  const world = await createConnectedWorld({ receiver: { fault: { does: 429, times: 1 } } });
  const { id } = await world.approved(payment(), at("4"));
  await world.step();
  must(await perform(world.app, putResource, world.as("desk"), at("5").resource));
  expect([(await world.runOut(id)).state, world.receiver.acts]).toEqual(["returned", []]);
});

test("a receipt that is found late does not wind the record back", async () => {
  const receiver = {
    receipt: () => ({ resourceVersion: "5" }),
    fault: { does: "drop", commits: true } as const,
  };
  const world = await createConnectedWorld({ receiver, connector: { looksUp: true } });
  const { id } = await world.approved(numbered(1), at("4"));
  await world.step();
  for (const version of ["5", "6"])
    must(await perform(world.app, putResource, world.as("desk"), at(version).resource));
  const fresh = await world.submit(numbered(2), at("6"));
  expect([(await world.runOut(id)).state, (await world.draft(fresh.id)).state]).toEqual(["done", "waiting"]);
  expect(await world.app.db.resource.findMany()).toMatchObject([{ version: "6" }]);
});
