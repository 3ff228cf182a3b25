// No sweep runs in these, so release has to notice each change for itself.
import { expect, test } from "vitest";
import { must } from "@/lib/contract/outcome";
import { email, tool } from "@/test/company";
import { createWorld } from "@/test/world";
import { nameKey } from "../door/text/sign-off";
import { perform } from "../record/perform";
import { addSuppressions } from "../register/add-suppressions";
import { claimDraft } from "./claim-draft";
import { dispatchDue } from "./dispatch-draft";

test("release runs the Door again, before any sweep has", async () => {
  const world = await createWorld();
  const { id } = must(await world.approve(await world.submit(email()))).draft;
  const entries = [{ value: "clara@reader.example", reason: "She asked" }];
  must(await perform(world.app, addSuppressions, world.as("odile"), { entries }));
  await dispatchDue(world.app);
  expect((await world.draft(id)).state).toBe("refused");
  expect(await world.leaves({ type: "draft.released" })).toEqual([]);
});

test("a clearance ends on time, before any sweep has said so", async () => {
  const world = await createWorld();
  const { id: draftId, payloadHash, state, expiresAt } = await world.submit(tool("tag_order"));
  expect(state).toBe("cleared");
  world.clock.set(expiresAt);
  const claimed = await perform(world.app, claimDraft, world.as("desk"), { draftId, payloadHash });
  expect(claimed).toMatchObject({ ok: false, code: "wrong_state" });
});

test("an agent whose name has become a person's sends nothing, even what was approved", async () => {
  const world = await createWorld();
  const { id } = must(await world.approve(await world.submit(email()))).draft;
  // The Directory refuses such a clash, so the Door's rule is for one that got in some other way.
  const data = { name: "Desk", nameKey: nameKey("Desk") };
  await world.app.db.person.update({ where: { id: world.as("carl").id }, data });
  await dispatchDue(await world.openAnother());
  expect(await world.draft(id)).toMatchObject({
    state: "refused",
    stateReason: expect.stringContaining("An agent acts only as itself"),
  });
});

test("stored bytes that are no longer the approved ones are not sent", async () => {
  const world = await createWorld();
  const { id } = must(await world.approve(await world.submit(email()))).draft;
  await world.app.pool.query(`
    ALTER TABLE "Revision" DISABLE TRIGGER USER, DROP CONSTRAINT "Revision_hash_is_of_bytes";
    UPDATE "Revision" SET bytes = convert_to(replace(convert_from(bytes, 'UTF8'), 'proofs', 'goods'), 'UTF8')`);
  await dispatchDue(await world.openAnother());
  expect(await world.draft(id)).toMatchObject({ state: "failed", receipt: null });
  expect(await world.leaves({ type: "draft.released" })).toEqual([]);
});
