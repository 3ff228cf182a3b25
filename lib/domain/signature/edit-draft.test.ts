import fc from "fast-check";
import { expect, test } from "vitest";
import { must } from "@/lib/contract/outcome";
import type { Payload } from "@/lib/contract/payload";
import { email, payment, tool } from "@/test/company";
import { createWorld, shown, type World } from "@/test/world";
import type { Draft } from "../drafts/move-draft";
import { openRevision } from "../drafts/revision";
import { perform } from "../record/perform";
import { editDraft } from "./edit-draft";
import { fieldsOf, withFields } from "./payload-fields";

function edit(world: World, draft: Draft, given: object, name = "carl") {
  return perform(world.app, editDraft, world.as(name), { ...shown(draft), ...given });
}

test("an edit is a new revision that passes the Door, and the old one can no longer be approved", async () => {
  const world = await createWorld();
  const attachments = [{ name: "a.txt", type: "text/plain", content: "aGk=" }];
  const draft = await world.submit(email({ html: "<p>The proofs have arrived.</p>", attachments }));
  const edited = must(await edit(world, draft, { changes: { text: "They cost £90." } }));
  expect(edited.draft).toMatchObject({
    state: "waiting",
    revision: 2,
    scopes: expect.arrayContaining(["pricing"]),
  });
  const { payload } = openRevision(edited.revision);
  expect(payload).toMatchObject({
    text: "They cost £90.",
    from: { name: "desk" },
    attachments: [{ name: "a.txt" }],
  });
  expect(payload).not.toHaveProperty("html");
  expect(await world.approve(draft)).toMatchObject({ code: "stale" });
});

test("an edit that is malformed, empty or refused leaves the draft as it was", async () => {
  const world = await createWorld();
  const draft = await world.submit(email());
  const change = (changes: object) => edit(world, draft, { changes });
  expect(await change({ to: "clara" })).toMatchObject({
    code: "invalid",
    fields: { "to.0": expect.any(String) },
  });
  expect(await change({ from: "odile@harbour.example" })).toMatchObject({ code: "invalid" });
  expect(await change({ subject: "Your proofs", cc: "" })).toMatchObject({
    message: "Nothing has been changed.",
  });
  expect(await change({ cc: "gone@reader.example" })).toMatchObject({
    message: expect.stringContaining("refuses"),
  });
  expect(await edit(world, draft, { changes: { to: "clara" } }, "priya")).toMatchObject({
    code: "not_found",
  });
  expect(await world.draft(draft.id)).toEqual(draft);
});

test("a person can add on behalf of themselves, and of nobody else", async () => {
  const world = await createWorld();
  const draft = await world.submit(email({ text: "They are here.", html: "<p>They are here.</p>" }));
  const forged = { changes: { text: "They are here.\n\nSent on behalf of Odile Marsh" } };
  expect(await edit(world, draft, forged)).toMatchObject({ code: "forbidden" });
  expect(await edit(world, draft, { ...forged, onBehalf: true })).toMatchObject({ code: "forbidden" });

  const signed = must(await edit(world, draft, { onBehalf: true }));
  expect(openRevision(signed.revision).payload).toMatchObject({
    from: { address: "desk@harbour.example" },
    text: "They are here.\n\nSent on behalf of Carl Reed",
    html: "<p>They are here.</p><p>Sent on behalf of Carl Reed</p>",
  });
  // Carl put his name to these words, and to no others.
  expect(await edit(world, signed.draft, { changes: { subject: "Overdue" } }, "odile")).toMatchObject({
    code: "forbidden",
  });
  expect(await world.approve(signed.draft, "carl")).toMatchObject({ ok: true });
});

test("whoever edits a payment cannot approve it", async () => {
  const world = await createWorld();
  const { draft } = must(
    await edit(world, await world.submit(payment()), { changes: { amount: "900" } }, "priya"),
  );
  expect(await world.approve(draft, "priya")).toMatchObject({ code: "forbidden" });
});

test("a tool's arguments keep their types and their shape", () => {
  const payload = tool("order", { lines: [{ copies: 2, gift: false }], note: "soon" });
  expect(fieldsOf(payload).map(({ label }) => label)).toEqual([
    "lines › 1 › copies",
    "lines › 1 › gift",
    "note",
  ]);
  expect(must(withFields(payload, { value0: "3", value1: "true", value2: "7" }))).toEqual(
    tool("order", { lines: [{ copies: 3, gift: true }], note: "7" }),
  );
  expect(withFields(payload, { value0: "many" })).toMatchObject({ fields: { value0: expect.any(String) } });
});

test("saving every field unchanged changes nothing", () => {
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.jsonValue()), (args) => {
      const payload = JSON.parse(JSON.stringify(tool("any", args))) as Payload;
      const same = Object.fromEntries(fieldsOf(payload).map(({ name, value }) => [name, value]));
      expect(must(withFields(payload, same))).toEqual(payload);
    }),
    { seed: 5 },
  );
});

test("an edited amount may be typed as the page shows it, but not in another currency", () => {
  const payload = payment() as Payload;
  expect(must(withFields(payload, { amount: "£1,040.50" }))).toMatchObject({ amount: "1040.50" });
  expect(withFields(payload, { amount: "€1,040.50" })).toMatchObject({ code: "invalid" });
});
