import { describe, expect, test } from "vitest";
import { MINUTE, SECOND } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { email, payment, tool } from "@/test/company";
import { createWorld, shown, type World } from "@/test/world";
import { offboardPerson } from "../directory/offboard-person";
import { claimDraft } from "../dispatch/claim-draft";
import { dispatchDraft } from "../dispatch/dispatch-draft";
import { cancelDraft } from "../drafts/cancel-draft";
import { reviseDraft } from "../drafts/revise-draft";
import { perform } from "../record/perform";
import { approveDraft } from "./approve-draft";
import { editDraft } from "./edit-draft";
import { rejectDraft } from "./reject-draft";
import { requestEvidence } from "./request-evidence";
import { undoApproval } from "./undo-approval";

const WITH_UNDO = { company: { register: { undoSeconds: 10 } } };

function undo(world: World, draftId: string, name = "carl", app = world.app) {
  return perform(app, undoApproval, world.as(name), { draftId });
}

describe("requesting evidence", () => {
  test("needs words, tells the agent, and brings the next revision back to a person", async () => {
    const world = await createWorld();
    const draft = await world.submit(email());
    const ask = (words: string) =>
      perform(world.app, requestEvidence, world.as("carl"), { ...shown(draft), words });
    expect(await ask(" ")).toMatchObject({ code: "invalid", fields: { words: "Say what you need to see" } });
    expect(must(await ask("Who saw them?")).draft).toMatchObject({
      state: "returned",
      decision: { type: "returned", by: "Carl Reed", words: "Who saw them?" },
    });
    const toStaff = { draftId: draft.id, payload: email({ to: ["stan@harbour.example"] }) };
    expect(must(await perform(world.app, reviseDraft, world.as("desk"), toStaff)).draft.state).toBe(
      "waiting",
    );
  });
});

describe("undo", () => {
  test("voids the approval, sends nothing, keeps the first deadline and allows a new approval", async () => {
    const world = await createWorld(WITH_UNDO);
    const draft = await world.submit(email());
    must(await world.approve(draft, "carl"));
    world.clock.advance(9 * SECOND);
    expect(must(await undo(world, draft.id)).draft).toMatchObject({
      state: "waiting",
      expiresAt: draft.expiresAt,
    });
    world.clock.advance(MINUTE);
    await dispatchDraft(world.app, draft.id);
    expect(await world.app.db.release.count()).toBe(0);
    expect(await world.app.db.traffic.count()).toBe(0);
    expect(await world.app.db.approval.count({ where: { voidedAt: null } })).toBe(0);
    expect(must(await world.approve(draft, "carl")).draft.state).toBe("cleared");
  });

  test("is only for the approver, and only in time", async () => {
    const world = await createWorld(WITH_UNDO);
    const draft = await world.submit(email());
    must(await world.approve(draft, "carl"));
    expect(await undo(world, draft.id, "odile")).toMatchObject({
      message: expect.stringContaining("no approval"),
    });
    expect(await undo(world, draft.id, "priya")).toMatchObject({ code: "not_found" });
    world.clock.advance(10 * SECOND);
    expect(await undo(world, draft.id)).toMatchObject({
      message: expect.stringContaining("can still cancel"),
    });
  });
});

describe("the risky value", () => {
  test("must be typed for a payment, however the approval arrives", async () => {
    const world = await createWorld();
    const draft = await world.submit(payment());
    const approve = (typed?: string) =>
      perform(world.app, approveDraft, world.as("priya"), { ...shown(draft), typed });
    expect(await approve()).toMatchObject({ code: "invalid", fields: { typed: "Type the amount." } });
    for (const wrong of ["120", "12.00", "120000", "1,20", "-1200", "1200.01"])
      expect(await approve(wrong), wrong).toMatchObject({ code: "invalid" });
    expect(must(await approve("£1,200")).draft.state).toBe("cleared");
  });

  test.each([
    ["It is £52 a copy, from 3 March.", "3 March", "52"],
    ["We can take 12.5% off.", "125", "12,5"],
    ["It will arrive on 3 March.", "4 March", "march 3"],
  ])("is the riskiest unsupported figure in: %s", async (text, wrong, right) => {
    const world = await createWorld();
    const draft = await world.submit(email({ text }));
    const approve = (typed: string) =>
      perform(world.app, approveDraft, world.as("odile"), { ...shown(draft), typed });
    expect(await approve(wrong)).toMatchObject({ code: "invalid" });
    expect(await approve(right)).toMatchObject({ ok: true });
  });

  test.each(["093459", "0934 59", "gb94 barc 1020 1530 0934 59"])(
    "is the end of the new account for a change of bank details, such as %s",
    async (right) => {
      const world = await createWorld();
      const details = {
        supplier: "Rao Paper",
        oldIban: "GB33BUKB20201555555555",
        iban: "GB94BARC10201530093459",
      };
      const draft = await world.submit(tool("change_bank_details", details));
      const approve = (typed?: string) =>
        perform(world.app, approveDraft, world.as("odile"), { ...shown(draft), typed });
      expect(await approve()).toMatchObject({
        fields: { typed: "Type the last 6 characters of the new account." },
      });
      for (const wrong of ["555555", "3459", "99093459"])
        expect(await approve(wrong), wrong).toMatchObject({ code: "invalid" });
      expect(await approve(right)).toMatchObject({ ok: true });
    },
  );

  test("is not asked of a supported figure or a plain tool call", async () => {
    const world = await createWorld();
    const evidence = [{ source: "price-list", quote: "Hardback binding: £48 a copy." }];
    for (const draft of [
      await world.submit(email({ text: "It is £48." }), { evidence }),
      await world.submit(tool()),
    ])
      expect(await perform(world.app, approveDraft, world.as("odile"), shown(draft))).toMatchObject({
        ok: true,
      });
  });
});

test("the Record keeps the signs of attention, and counts a run of approvals itself", async () => {
  const world = await createWorld();
  const attention = { openSeconds: 4, evidenceOpened: null };
  for (const gap of [0, 30 * SECOND, 100 * SECOND, 3 * MINUTE]) {
    world.clock.advance(gap);
    const draft = await world.submit(tool());
    must(await perform(world.app, approveDraft, world.as("odile"), { ...shown(draft), attention }));
  }
  const where = { entry: { type: "draft.approved" } };
  const details = await world.app.db.detail.findMany({ where, orderBy: { entryId: "asc" } });
  const signs = details.map(({ bytes }) => /"attention":({.*?})/.exec(Buffer.from(bytes).toString())![1]!);
  expect(signs.map((text) => JSON.parse(text))).toEqual(
    [1, 2, 3, 1].map((placeInRun) => ({ ...attention, placeInRun })),
  );
});

describe("a race between two processes has one winner, and the loser is told", () => {
  test("approve against reject", async () => {
    const world = await createWorld();
    const apps = [world.app, await world.openAnother()];
    for (let round = 0; round < 6; round++) {
      const draft = await world.submit(tool());
      const [approved, rejected] = await Promise.all([
        perform(apps[round % 2]!, approveDraft, world.as("odile"), shown(draft)),
        perform(apps[1 - (round % 2)]!, rejectDraft, world.as("odile"), shown(draft)),
      ]);
      const [state, loser, told] = approved.ok
        ? ["cleared", rejected, "approved it"]
        : ["rejected", approved, "rejected it"];
      expect(loser).toMatchObject({
        code: "wrong_state",
        message: expect.stringContaining(`Odile Marsh ${told}`),
      });
      expect((await world.draft(draft.id)).state).toBe(state);
    }
  });

  test("cancel against dispatch", async () => {
    const world = await createWorld({
      company: { register: { duplicateWindowHours: 0, messagesPerPersonPerHour: 100 } },
    });
    const other = await world.openAnother();
    for (let round = 0; round < 6; round++) {
      const draft = await world.submit(email());
      must(await world.approve(draft));
      const sending = dispatchDraft(other, draft.id);
      if (round % 2) await sending;
      const cancelled = await perform(world.app, cancelDraft, world.as("carl"), { draftId: draft.id });
      await sending;
      expect((await world.draft(draft.id)).state).toBe(cancelled.ok ? "cancelled" : "done");
      expect(await world.app.db.release.count({ where: { draftId: draft.id } })).toBe(cancelled.ok ? 0 : 1);
      expect(cancelled.ok ? cancelled.value.draft.stateReason : cancelled.message).toMatch(
        /Carl Reed cancelled|already been (released|carried out)/,
      );
    }
  });

  test.each([
    [10 * SECOND - 1, "waiting", /may not leave yet|waiting for a person/],
    [10 * SECOND, "sending", /time to undo has passed|already been released/],
  ])("undo against send, %i ms after approving", async (wait, state, told) => {
    const world = await createWorld(WITH_UNDO);
    const other = await world.openAnother();
    const draft = await world.submit(tool());
    must(await world.approve(draft));
    world.clock.advance(wait);
    const outcomes = await Promise.all([
      undo(world, draft.id, "odile"),
      perform(other, claimDraft, world.as("desk"), { draftId: draft.id, payloadHash: draft.payloadHash }),
    ]);
    expect(outcomes.filter(({ ok }) => !ok)).toMatchObject([{ message: expect.stringMatching(told) }]);
    expect((await world.draft(draft.id)).state).toBe(state);
  });
});

test("after a restart a button from before it works, or says what has happened since", async () => {
  const world = await createWorld();
  const [kept, rejected] = [await world.submit(tool()), await world.submit(tool("other"))];
  must(await perform(world.app, rejectDraft, world.as("odile"), { ...shown(rejected), words: "Not today." }));
  const restarted = await world.openAnother();
  const press = (draft: typeof kept) => perform(restarted, approveDraft, world.as("odile"), shown(draft));
  expect(await press(kept)).toMatchObject({ value: { draft: { state: "cleared" } } });
  expect(await press(rejected)).toMatchObject({
    message: "It has been rejected. Odile Marsh rejected it: Not today.",
  });
});

test("an owner with nobody else in the Directory can clear every kind of draft, their own edits too", async () => {
  const world = await createWorld();
  const others = await world.app.db.person.findMany({ where: { kind: { not: "owner" } } });
  for (const { id: personId, version } of others)
    must(await perform(world.app, offboardPerson, world.as("odile"), { personId, version }));
  const edit = { ...shown(await world.submit(payment())), changes: { amount: "90.00" } };
  const drafts = [
    must(await perform(world.app, editDraft, world.as("odile"), edit)).draft,
    await world.submit(email({ text: "They cost £90, due on 1 March." })),
    await world.submit({ kind: "message", channel: "sms", to: "+447700900999", text: "On its way." }),
    await world.submit(tool()),
  ];
  for (const draft of drafts) expect(must(await world.approve(draft)).draft.state).toBe("cleared");
});
