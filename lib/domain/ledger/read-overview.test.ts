import { expect, test, vi } from "vitest";
import { STARTING_CLASSES } from "@/lib/contract/draft-class";
import { DAY, HOUR, MINUTE, SECOND } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { email, payment, tool } from "@/test/company";
import { createDirectory } from "@/test/directory";
import { findAs, indexAll } from "@/test/ledger";
import { createWorld, shown, type World } from "@/test/world";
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

/** The decisions that the overview counts, once each number has been seen to open that many entries. */
async function decisionsIn(world: World) {
  await indexAll(world.app);
  const { classes, waits } = await readOverview(world.app, 7);
  const numbers = [...waits, ...classes.flatMap(({ counts }) => counts)];
  for (const { mark, count } of numbers)
    expect(await findAs(world, "aiko", { mark }), mark).toHaveLength(count);
  return Object.fromEntries(numbers.filter(({ count }) => count > 0).map(({ mark, count }) => [mark, count]));
}

async function undo(world: World, { id }: { id: string }, name: string) {
  must(await perform(world.app, undoApproval, world.as(name), { draftId: id }));
}

test("an approval that is taken back does not count, and one that is given again counts once", async () => {
  const world = await createWorld({ company: { register: { undoSeconds: 10 } } });
  must(await world.approve(await world.submit(tool("stands"))));
  const draft = await world.submit(tool());
  const counted = (count: number) => ({ "waited:minutes": count, "unchanged:external": count });
  must(await world.approve(draft));
  expect(await decisionsIn(world)).toEqual(counted(2));
  await undo(world, draft, "odile");
  expect(await decisionsIn(world)).toEqual(counted(1));

  for (let round = 0; round < 2; round++) {
    must(await world.approve(draft));
    await undo(world, draft, "odile");
  }
  must(await world.approve(draft));
  expect(await decisionsIn(world)).toEqual(counted(2));

  await undo(world, draft, "odile");
  const edit = { ...shown(draft), changes: { value0: "hall" } };
  must(await world.approve(must(await perform(world.app, editDraft, world.as("odile"), edit)).draft));
  expect(await decisionsIn(world)).toEqual({ ...counted(1), "waited:minutes": 2, "changed:external": 1 });
});

test("an undo after midnight, by the first of two people, takes the approval off the day before", async () => {
  const classes = [
    {
      id: "pay",
      name: "A payment",
      when: { kinds: ["payment" as const] },
      scope: "spend",
      people: 2 as const,
    },
  ];
  const world = await createWorld({
    start: new Date("2027-01-13T23:59:58Z"),
    company: { register: { undoSeconds: 10, classes } },
  });
  const draft = await world.submit(payment());
  for (const name of ["priya", "odile"]) must(await world.approve(draft, name));
  expect(await decisionsIn(world)).toEqual({ "waited:minutes": 1, "unchanged:pay": 1 });
  world.clock.advance(5 * SECOND);
  await undo(world, draft, "priya");
  expect(await decisionsIn(world)).toEqual({});
  // Even a count of none would stand for a decision when a class is considered for freeing.
  expect(await world.app.db.tally.count({ where: { mark: "unchanged:pay" } })).toBe(0);
});

test("a revision that is approved again because its approval was voided counts once", async () => {
  const world = await createDirectory({ register: { undoSeconds: 10 } });
  const draft = await world.submit(payment());
  must(await world.approve(draft, "priya"));
  must(await world.grant("priya"));
  await world.catchUp();
  must(await world.approve(draft));
  expect(await world.leaves({ type: "draft.approved" })).toMatchObject([
    { facts: { clears: true } },
    { facts: { clears: true } },
  ]);
  expect(await decisionsIn(world)).toEqual({ "waited:minutes": 1, "unchanged:payment": 1 });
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
