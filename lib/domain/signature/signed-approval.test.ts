import { expect, test } from "vitest";
import { after, MINUTE } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { approvalChallenge } from "@/lib/proof/approval-statement";
import { email, tool } from "@/test/company";
import { createSigningWorld } from "@/test/signing-world";
import { dispatchDraft } from "../dispatch/dispatch-draft";
import { perform } from "../record/perform";
import { removePasskey } from "../sign-in/passkeys/remove-passkey";
import { undoApproval } from "./undo-approval";

const saying = (words: string) => ({ ok: false, message: expect.stringContaining(words) });

async function prepare(undoSeconds = 0) {
  const world = await createSigningWorld({ company: { register: { undoSeconds } } });
  await world.demandPasskey();
  return { world, device: await world.addDevice(), draft: await world.submit(email()) };
}

test("a class that needs a passkey takes only a signed approval, which ends when its statement says", async () => {
  const { world, device, draft } = await prepare();
  expect(await world.approve(draft, "carl")).toMatchObject(saying("signed with your passkey"));
  expect(await world.approve(draft, "odile")).toMatchObject(saying("signed with your passkey"));
  expect(await world.start(draft, "odile")).toMatchObject(saying("Add one under Account"));
  expect(await world.start(draft, "priya")).toMatchObject({ code: "not_found" });
  expect(must(await world.approve(await world.submit(tool()))).draft.state).toBe("cleared");

  const signing = await world.sign(draft, device);
  world.clock.advance(MINUTE);
  expect(must(await world.approveSigned(draft, signing)).draft.expiresAt).toEqual(
    new Date(signing.expiresAt),
  );
  expect(await world.leaves({ type: "draft.approved", draftId: draft.id })).toMatchObject([
    { facts: { expiresAt: signing.expiresAt, signed: { nonce: signing.nonce, ...signing.answer.response } } },
  ]);
  await world.catchUp();
  expect((await world.draft(draft.id)).state).toBe("done");
});

test("once a class needs a passkey, an earlier unsigned approval releases nothing and a signed one holds", async () => {
  const world = await createSigningWorld();
  const unsigned = await world.submit(email());
  const signed = await world.submit(email({ to: ["sunil@paper.example"] }));
  must(await world.approve(unsigned, "carl"));
  must(await world.approveSigned(signed, await world.sign(signed, await world.addDevice())));
  await world.demandPasskey();
  for (const { id } of [unsigned, signed]) await dispatchDraft(world.app, id);
  expect(await world.draft(unsigned.id)).toMatchObject({ state: "waiting", approvalIds: [] });
  expect((await world.draft(signed.id)).state).toBe("done");
});

test("a signature counts only for its own draft, expiry, person and site, with the user verified", async () => {
  const { world, device, draft } = await prepare();
  const other = await world.submit(email({ to: ["sunil@paper.example"] }));
  const owners = await world.addDevice("odile");
  const good = await world.sign(draft, device);
  const forLonger = { ...good, expiresAt: after(new Date(good.expiresAt), MINUTE).toISOString() };
  const terms = { ...draft, draft: draft.id, register: draft.registerVersion };
  const wrong = [
    await world.sign(other, device),
    await world.sign(draft, owners),
    await world.sign(draft, owners, "odile"),
    await world.sign(draft, device, "carl", { verified: false }),
    await world.sign(draft, device, "carl", { origin: "https://elsewhere.example" }),
    { ...good, expiresAt: after(new Date(good.expiresAt), -MINUTE).toISOString() },
    { ...forLonger, answer: device.get(approvalChallenge({ ...terms, ...forLonger })) },
    { ...good, nonce: "mine", answer: device.get(approvalChallenge({ ...terms, ...good, nonce: "mine" })) },
  ];
  for (const signing of wrong)
    expect(await world.approveSigned(draft, signing)).toMatchObject({ code: "invalid" });
  const answer = device.get(approvalChallenge({ ...terms, ...good }));
  must(await world.approveSigned(draft, { ...good, answer }));
});

test("a signature is used once, soon, under the Register that it names, by a passkey that is still held", async () => {
  const { world, device, draft } = await prepare(30);
  const used = await world.sign(draft, device);
  must(await world.approveSigned(draft, used));
  must(await perform(world.app, undoApproval, world.as("carl"), { draftId: draft.id }));
  expect(await world.approveSigned(draft, used)).toMatchObject(saying("too long"));

  const late = await world.sign(draft, device);
  world.clock.advance(5 * MINUTE);
  expect(await world.approveSigned(draft, late)).toMatchObject(saying("too long"));

  const lost = await world.sign(draft, device);
  const { id: passkeyId } = await world.app.db.passkey.findFirstOrThrow();
  must(await perform(world.app, removePasskey, world.as("carl"), { passkeyId }));
  expect(await world.approveSigned(draft, lost)).toMatchObject(saying("cannot sign for you"));

  const second = await createSigningWorld();
  const waiting = await second.submit(email());
  const before = await second.sign(waiting, await second.addDevice());
  await second.demandPasskey();
  expect(await second.approveSigned(waiting, before)).toMatchObject(saying("terms changed"));
});
