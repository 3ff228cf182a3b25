import { expect, test, vi } from "vitest";
import { STARTING_CLASSES } from "@/lib/contract/draft-class";
import { DAY, HOUR, MINUTE } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { email, payment, tool } from "@/test/company";
import { findAs, indexAll } from "@/test/ledger";
import { createWorld, shown } from "@/test/world";
import { claimDraft } from "../dispatch/claim-draft";
import { flood } from "../door/rules/flood";
import { hidden } from "../door/rules/hidden";
import { expireOverdue } from "../drafts/sweeps";
import { saveSource } from "../evidence/save-source";
import { perform } from "../record/perform";
import { editDraft } from "../signature/edit-draft";
import { rejectDraft } from "../signature/reject-draft";
import { undoApproval } from "../signature/undo-approval";
import { countExceptions, LONG_UNCHANGED, readOverview } from "./read-overview";

test("every number is right, and opens exactly that many entries", async () => {
  const world = await createWorld();
  const { app, clock } = world;
  await world.submit(tool("find_order"));
  clock.advance(10 * DAY);
  await world.submit(tool("find_order"));
  await world.submit(email({ to: ["gone@reader.example"] }));
  must(await perform(app, saveSource, world.as("odile"), { name: "rates", text: "Gilding: £31." }));
  const paid = await world.submit(payment());
  await world.approve(paid, "carl");
  clock.advance(2 * HOUR);
  must(await perform(app, rejectDraft, world.as("priya"), shown(paid)));
  for (const pause of [0, 0, 0, 0, 0, 0, MINUTE]) {
    clock.advance(pause);
    must(await world.approve(await world.submit(tool())));
    await indexAll(app);
  }

  const { from, volume, waits, refusals, classes, uncounted } = await readOverview(app, 7);
  const numbers = [
    ...volume,
    ...waits,
    ...refusals,
    ...classes.flatMap(({ counts }) => counts),
    ...(await countExceptions(app)),
  ];
  expect(
    Object.fromEntries(numbers.filter(({ count }) => count > 0).map(({ mark, count }) => [mark, count])),
  ).toEqual({
    "submitted:cleared": 1,
    "submitted:waiting": 8,
    "submitted:refused": 1,
    "waited:minutes": 7,
    "waited:hours": 1,
    "refused:suppression": 1,
    "rejected:payment": 1,
    "unchanged:external": 7,
    "exception:hurried": 2,
    "exception:denied": 1,
    // The rate card. The price list came with the set-up, which loosens nothing.
    "exception:loosened": 1,
  });
  for (const { mark, count } of numbers) {
    const filter = mark.startsWith("exception:") ? { mark } : { mark, from };
    expect(await findAs(world, "aiko", filter)).toHaveLength(count);
  }
  expect(uncounted).toBe(0);
});

test("a revision that is approved, taken back and approved again counts once", async () => {
  const world = await createWorld({ company: { register: { undoSeconds: 10 } } });
  const draft = await world.submit(email());
  for (const indexed of [true, false, false]) {
    must(await world.approve(draft, "carl"));
    must(await perform(world.app, undoApproval, world.as("carl"), { draftId: draft.id }));
    if (indexed) await indexAll(world.app);
  }
  const edit = { ...shown(draft), changes: { subject: "Proofs at last" } };
  must(await world.approve(must(await perform(world.app, editDraft, world.as("carl"), edit)).draft, "carl"));
  await indexAll(world.app);

  const { classes, waits } = await readOverview(world.app, 7);
  expect(classes.map(({ counts }) => counts.map(({ count }) => count))).toEqual([[1, 1, 0]]);
  expect(waits[0]!.count).toBe(2);
});

test("a self-approval, a rule that failed open and a parked act are each counted, and nothing like them", async () => {
  const classes = STARTING_CLASSES.map((one) => ({ ...one, whenRuleBreaks: "allow" as const }));
  const world = await createWorld({ company: { register: { classes } } });
  const { app, clock } = world;
  const edit = { ...shown(await world.submit(payment())), changes: { amount: "90.00" } };
  must(await world.approve(must(await perform(app, editDraft, world.as("odile"), edit)).draft));
  must(await world.approve(await world.submit(tool())));

  for (const rule of [flood, hidden]) {
    const broken = vi.spyOn(rule, "check").mockImplementation(() => {
      throw new Error("It broke");
    });
    await world.submit(email({ subject: rule.name, text: rule.name }));
    broken.mockRestore();
  }

  const { id: draftId, payloadHash } = await world.submit(tool("find_order"));
  must(await perform(app, claimDraft, world.as("desk"), { draftId, payloadHash }));
  clock.advance(2 * HOUR);
  await expireOverdue(app);
  await indexAll(app);

  const counted = (await countExceptions(app)).filter(({ count }) => count > 0);
  expect(counted.map(({ mark, count }) => [mark, count])).toEqual([
    ["exception:own", 1],
    ["exception:failed-open", 1],
    ["exception:parked", 1],
  ]);
  for (const { mark } of counted) expect(await findAs(world, "aiko", { mark })).toHaveLength(1);
});

test("a class is suggested only after many unchanged approvals over a long time, and one rejection ends that", async () => {
  const world = await createWorld({ company: { register: { duplicateWindowHours: 0 } } });
  const { app, clock } = world;
  const suggested = async () => {
    await indexAll(app);
    return (await readOverview(app, 7)).suggestions.map(({ label }) => label);
  };
  for (let i = 0; i < LONG_UNCHANGED.approvals; i += 1) {
    clock.advance(HOUR);
    must(await world.approve(await world.submit(email())));
  }
  expect(await suggested()).toEqual([]);
  clock.advance(LONG_UNCHANGED.days * DAY);
  expect(await suggested()).toEqual(["To anyone but staff"]);
  must(await perform(app, rejectDraft, world.as("carl"), shown(await world.submit(email()))));
  expect(await suggested()).toEqual([]);
});
