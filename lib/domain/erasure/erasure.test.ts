import { expect, test } from "vitest";
import { HOUR } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { email, payment, tool } from "@/test/company";
import { runSql } from "@/test/database";
import { faultIn, placesWith, TERMS, worldWithHistory } from "@/test/exported";
import { createWorld, shown, type World } from "@/test/world";
import { checkStep } from "../custody/self-check";
import { identify } from "../directory/caller";
import { reinstatePerson } from "../directory/reinstate-person";
import { claimDraft } from "../dispatch/claim-draft";
import { reportDraft } from "../dispatch/report-draft";
import { sendAgain } from "../dispatch/send-again";
import { readHeld } from "../drafts/move-draft";
import { submitDraft } from "../drafts/submit-draft";
import { viewDraft } from "../drafts/view-draft";
import { readSheet } from "../inbox/read-sheet";
import { readTraces } from "../ledger/read-trace";
import { perform } from "../record/perform";
import { addSuppressions } from "../register/add-suppressions";
import { removeSuppression } from "../register/remove-suppression";
import { openRun } from "../runs/open-run";
import { recordStep } from "../runs/record-step";
import { approveDraft } from "../signature/approve-draft";
import { rejectDraft } from "../signature/reject-draft";
import { valueToType } from "../signature/risky-value";
import { sweepAttachments } from "./clear-copies";
import { eraseDraft } from "./erase-draft";
import { erasePerson, previewErasure } from "./erase-person";

/** Every proof holds, and every draft can still be shown. */
async function expectSound({ app, as }: Pick<World, "app" | "as">, kept: string) {
  expect(await faultIn(app, kept)).toBeUndefined();
  while (await checkStep(app));
  expect(await app.db.alarm.findMany()).toEqual([]);
  const owner = await identify(app.read(), as("odile"));
  if (owner.role !== "owner") throw new Error("Odile is the owner");
  for (const { id } of await app.db.draft.findMany()) {
    expect(viewDraft(app, (await readHeld(app.read(), id))!).id).toBe(id);
    expect(await readSheet(app, app.read(), owner, id)).toBeDefined();
    expect((await readTraces(app, owner, [id]))[0]?.proof.faults).toEqual([]);
  }
}

const checkpointOf = async ({ app }: Pick<World, "app">) => (await app.db.head.findFirstOrThrow()).checkpoint;

test("erasing drafts of every kind leaves no copy of what they said, and every proof valid", async () => {
  const world = await worldWithHistory();
  const { app, as } = world;
  must(await perform(app, openRun, as("desk"), { id: "r1" }));
  must(
    await perform(app, recordStep, as("desk"), { runId: "r1", kind: "tool", name: "Wrote about the quokka" }),
  );
  const photo = { name: "quokka.txt", type: "text/plain", content: btoa("A quokka") };
  const letter = email({
    to: ["quokka@zoo.example"],
    subject: "Quokka",
    text: "A quokka: £77.",
    attachments: [photo, TERMS],
  });
  const beside = { reason: "quokka", evidence: [{ source: "zoo", quote: "quokka" }], runId: "r1" };
  const request = { payload: letter, ...beside, idempotencyKey: "k" };
  const sent = must(await perform(app, submitDraft, as("desk"), request)).draft;
  must(
    await perform(app, approveDraft, as("odile"), {
      ...shown(sent),
      words: "Fine quokka",
      typed: await valueToType(app.read(), sent.id),
    }),
  );
  await world.catchUp();
  const rejected = await world.submit(
    payment({ payee: "Quokka Ltd", account: "QUOKKA1", reference: "quokka" }),
  );
  must(await perform(app, rejectDraft, as("odile"), { ...shown(rejected), words: "No quokkas" }));
  const failed = await world.submit(tool("find_order", { for: "quokka" }));
  must(await perform(app, claimDraft, as("desk"), { draftId: failed.id, payloadHash: failed.payloadHash }));
  expect(await eraseDraft(app, as("odile"), { draftId: failed.id })).toMatchObject({ code: "wrong_state" });
  must(
    await perform(app, reportDraft, as("desk"), { draftId: failed.id, outcome: "failed", reason: "quokka" }),
  );
  const waiting = await world.submit({
    kind: "message",
    channel: "chat",
    to: "slack:quokka",
    text: "Quokka?",
  });
  expect(await placesWith(world, /quokka/i)).toEqual(
    expect.arrayContaining(['"Posting".term', '"Attachment".content', "a file"]),
  );

  const kept = await checkpointOf(world);
  for (const { id } of [sent, rejected, failed, waiting, sent])
    must(await eraseDraft(app, as("odile"), { draftId: id }));
  expect(await placesWith(world, /quokka/i)).toEqual([]);
  expect(await placesWith(world, /Thirty days net/)).toContain('"Attachment".content');
  expect(await world.draft(waiting.id)).toMatchObject({ state: "cancelled" });
  expect(await world.draft(sent.id)).toMatchObject({ state: "done", requestHash: null });
  expect(await world.leaves({ type: "erasure.draft" })).toHaveLength(4);
  expect(await perform(app, submitDraft, as("desk"), request)).toMatchObject({
    code: "idempotency_mismatch",
  });
  expect(await perform(app, sendAgain, as("odile"), { draftId: failed.id, revision: 1 })).toMatchObject({
    code: "wrong_state",
  });
  await expectSound(world, kept);
});

test("erasing a person takes every mention, nobody else's drafts, and keeps them suppressed", async () => {
  const identities = ["zelda@quill.example", "+447700900777"];
  const world = await createWorld({
    company: { people: [{ name: "Zelda Quine", kind: "client", identities }] },
  });
  const { app, as } = world;
  must(await world.approve(await world.submit(email({ to: ["Zelda+x@quill.example"], text: "Dear Zelda" }))));
  await world.catchUp();
  await world.submit(tool("publish_notice", { text: "Thanks to\nZelda Quine" }));
  const others = [
    await world.submit(email({ to: ["zelda@quil.example"] })),
    await world.submit(email({ to: ["not.zelda@quill.example"], text: "Of Zelda Quinear" })),
  ];
  must(
    await perform(app, addSuppressions, as("odile"), {
      entries: [{ value: identities[0]!, reason: "Zelda Quine asked" }],
    }),
  );
  const personId = as("zelda").id;
  const message = { id: "m", agentId: "a", personId, channel: "email", from: identities[0]!, text: "Hello" };
  await app.db.inboundMessage.create({ data: { ...message, receivedAt: world.clock.now() } });

  const kept = await checkpointOf(world);
  expect(await erasePerson(app, as("odile"), { personId })).toEqual({ ok: true, value: { drafts: 2 } });
  expect(await placesWith(world, /quine\b|(?<!not\.)zelda(\+x)?@quill|7700900777|Dear Zelda/i)).toEqual([]);
  for (const { id, title } of others)
    expect(await world.draft(id)).toMatchObject({ state: "waiting", title });
  expect(await perform(app, reinstatePerson, as("odile"), { personId })).toMatchObject({
    code: "wrong_state",
  });
  await expectSound(world, kept);

  const text = { kind: "message" as const, channel: "sms" as const, to: "07700 900777", text: "Hello" };
  expect(await world.submit(text)).toMatchObject({ state: "refused" });
  expect(await world.submit(email({ to: ["ZELDA+new@quill.example"] }))).toMatchObject({ state: "refused" });
  must(await perform(app, removeSuppression, as("odile"), { value: "07700 900777" }));
  expect(await world.submit(text)).toMatchObject({ state: "waiting" });
});

test("the owner is told how many drafts go with a person, and no more than that go", async () => {
  const world = await createWorld({
    company: { people: [{ name: "Zelda Quine", kind: "client", identities: ["zelda@quill.example"] }] },
  });
  const { app, as } = world;
  const input = { personId: as("zelda").id };
  must(await world.approve(await world.submit(email({ to: ["zelda@quill.example"] }))));
  await world.catchUp();
  const notice = await world.submit(tool("publish_notice", { text: "Thanks to Zelda Quine" }));
  expect(must(await previewErasure(app, as("odile"), input))).toEqual({ drafts: 2, unsent: 1 });
  expect(await previewErasure(app, as("aiko"), input)).toMatchObject({ code: "forbidden" });

  await world.submit(tool("publish_notice", { text: "Farewell to Zelda Quine" }));
  expect(await erasePerson(app, as("odile"), input, 2)).toMatchObject({ code: "wrong_state" });
  expect(await world.draft(notice.id)).toMatchObject({ state: "waiting" });
  expect(must(await erasePerson(app, as("odile"), input, 3))).toEqual({ drafts: 3 });
});

test("erasing an approver keeps what they approved, and the proof that they could", async () => {
  const world = await worldWithHistory();
  const kept = await checkpointOf(world);
  expect(await erasePerson(world.app, world.as("odile"), { personId: world.as("priya").id })).toMatchObject({
    value: { drafts: 0 },
  });
  expect(await placesWith(world, /priya|nair/i)).toEqual([]);
  expect(await world.draft(world.paid.id)).toMatchObject({ payee: world.paid.payee, state: "done" });
  await expectSound(world, kept);
});

test("only an owner who has just signed in can erase, and nothing is cancelled for anyone else", async () => {
  const { app, as, clock, waiting, draft } = await worldWithHistory();
  const [earlier, input] = [as("odile"), { draftId: waiting.id }];
  clock.advance(HOUR);
  for (const [actor, code] of [
    [earlier, "sign_in_again"],
    [as("priya"), "forbidden"],
    [as("aiko"), "forbidden"],
    [as("desk"), "forbidden"],
  ] as const) {
    expect(await eraseDraft(app, actor, input)).toMatchObject({ code });
    expect(await erasePerson(app, actor, { personId: as("clara").id })).toMatchObject({ code });
  }
  expect(await erasePerson(app, as("odile"), { personId: as("odile").id })).toMatchObject({
    code: "wrong_state",
  });
  expect(await draft(waiting.id)).toMatchObject({ state: "waiting" });
});

test("the database allows a recorded erasure and no more", async () => {
  const { app, as, url, letter, paid } = await worldWithHistory();
  must(await eraseDraft(app, as("odile"), { draftId: letter.id }));
  const blank = (kind: string) => `bytes = '', context = '{"evidence": [], "erased": "${kind}"}'`;
  for (const sql of [
    `DELETE FROM "Detail" WHERE "entryId" = 0`,
    `UPDATE "Detail" SET bytes = ''`,
    `UPDATE "Revision" SET ${blank("payment")} WHERE "draftId" = '${paid.id}'`,
    `UPDATE "Revision" SET "authorId" = 'x' WHERE "draftId" = '${letter.id}'`,
    `UPDATE "Revision" SET "payloadHash" = 'x' WHERE "draftId" = '${letter.id}'`,
    `UPDATE "Revision" SET context = context || '{"reason": "x"}' WHERE "draftId" = '${letter.id}'`,
    `DELETE FROM "Revision" WHERE "draftId" = '${letter.id}'`,
    `INSERT INTO "Revision" SELECT "draftId" || '.2', "draftId", 2, bytes, "payloadHash", context, "authorId", now() FROM "Revision" WHERE bytes = ''`,
  ])
    await expect(runSql(url, sql), sql).rejects.toThrow("is refused");
});

test("an attachment that no revision uses is swept, once it cannot be about to be used", async () => {
  const { app, clock } = await worldWithHistory();
  await app.db.attachment.create({
    data: { id: "stray", content: new Uint8Array(1), createdAt: clock.now() },
  });
  await sweepAttachments(app);
  expect(await app.db.attachment.count()).toBe(2);
  clock.advance(2 * HOUR);
  await sweepAttachments(app);
  expect((await app.db.attachment.findMany()).map(({ id }) => id.length)).toEqual([64]);
});
