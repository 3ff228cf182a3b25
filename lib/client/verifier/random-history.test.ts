import fc from "fast-check";
import { expect, test } from "vitest";
import { HOUR } from "@/lib/contract/duration";
import { delegateScopes } from "@/lib/domain/directory/delegate-scopes";
import { endDelegation } from "@/lib/domain/directory/end-delegation";
import { grantScopes } from "@/lib/domain/directory/grant-scopes";
import { offboardPerson } from "@/lib/domain/directory/offboard-person";
import { claimDraft } from "@/lib/domain/dispatch/claim-draft";
import { recordOutcome } from "@/lib/domain/dispatch/record-outcome";
import { reportDraft } from "@/lib/domain/dispatch/report-draft";
import { sendAgain } from "@/lib/domain/dispatch/send-again";
import { cancelDraft } from "@/lib/domain/drafts/cancel-draft";
import { reviseDraft } from "@/lib/domain/drafts/revise-draft";
import { perform } from "@/lib/domain/record/perform";
import type { AnyVerb } from "@/lib/domain/record/verb";
import { changeRegister } from "@/lib/domain/register/change-register";
import { pause, resume } from "@/lib/domain/register/pause";
import { putResource } from "@/lib/domain/resources/put-resource";
import { editDraft } from "@/lib/domain/signature/edit-draft";
import { rejectDraft } from "@/lib/domain/signature/reject-draft";
import { requestEvidence } from "@/lib/domain/signature/request-evidence";
import { undoApproval } from "@/lib/domain/signature/undo-approval";
import { email, payment, tool } from "@/test/company";
import { faultIn } from "@/test/exported";
import { createWorld, shown, type World } from "@/test/world";

const PEOPLE = ["odile", "priya", "stan", "carl"];
const PAYLOADS = [
  (n: number) =>
    payment({
      amount: `${100 + (n % 30) * 100}.00`,
      reference: `R${n}`,
      payee: `P${n % 5}`,
      account: `A${n % 5}`,
    }),
  (n: number) => email({ text: `${n.toString(36).repeat(9)} costs £48.` }),
  (n: number) => tool("find_order", { n }),
  (n: number) => tool("change_bank_details", { n }),
];
const TWO_PEOPLE = {
  id: "large",
  name: "Large payments",
  when: { kinds: ["payment"] },
  scope: "spend",
  people: 2,
};

/** Does one thing, chosen by the numbers, to one of the latest drafts. It may well be declined. */
async function step(world: World, [what, n, who]: number[]) {
  const { app, as, clock } = world;
  const drafts = await app.db.draft.findMany({ select: { id: true }, orderBy: { id: "desc" }, take: 3 });
  const submit = () =>
    world.submit(PAYLOADS[n! % 4]!(n!), who! % 4 ? {} : { resource: { id: "r", version: `${n}` } });
  if (drafts.length === 0) return submit();
  const draft = await world.draft(drafts[n! % drafts.length]!.id);
  const { id: draftId, revision, payloadHash } = draft;
  const name = PEOPLE[who! % 4]!;
  const person = await app.db.person.findUniqueOrThrow({ where: { id: as(name).id } });
  const asRead = { personId: person.id, version: person.version };
  const today = clock.now().toISOString().slice(0, 10);
  const call = (verb: object, caller: string, input: object) => async () => {
    const outcome = await perform(app, verb as AnyVerb, as(caller), input);
    expect(outcome).not.toMatchObject({ code: "internal" });
  };
  const approve = () => world.approve(draft, name);
  const claim = call(claimDraft, "desk", { draftId, payloadHash });
  const { registerVersion: version } = await app.db.company.findFirstOrThrow();
  const steps = [
    ...[submit, approve, approve, claim].flatMap((often) => [often, often, often, often]),
    call(reportDraft, "desk", { draftId, outcome: "done" }),
    call(reportDraft, "desk", { draftId, outcome: "failed" }),
    call(rejectDraft, name, { ...shown(draft), words: "No" }),
    call(requestEvidence, name, { ...shown(draft), words: "Why?" }),
    call(undoApproval, name, { draftId }),
    call(cancelDraft, "desk", { draftId }),
    call(editDraft, name, { ...shown(draft), changes: { reference: `E${n}` } }),
    call(reviseDraft, "desk", { draftId, payload: PAYLOADS[who! % 4]!(n!) }),
    call(recordOutcome, "odile", { draftId, revision, outcome: n! % 2 ? "done" : "failed", words: "I rang" }),
    call(sendAgain, "odile", { draftId, revision }),
    call(putResource, "desk", { id: "r", version: `${n}` }),
    call(grantScopes, "odile", {
      ...asRead,
      scopes: n! % 3 ? [{ scope: "spend", upTo: `${n! % 6000}1` }] : [],
    }),
    call(delegateScopes, "odile", {
      personId: as("priya").id,
      delegateId: person.id,
      scopes: ["spend"],
      from: today,
      to: today,
    }),
    call(endDelegation, "odile", { delegationId: (await app.db.delegation.findFirst())?.id }),
    call(n! % 9 ? resume : offboardPerson, "odile", n! % 9 ? {} : asRead),
    call(n! % 4 ? resume : pause, "odile", {}),
    call(changeRegister, "odile", {
      version,
      ...(n! % 2 ? { saveClass: TWO_PEOPLE } : { settings: { undoSeconds: n! % 4 } }),
    }),
    () => world.catchUp(),
    () => (clock.advance((n! % 30) * HOUR), world.catchUp()),
  ];
  return steps[what! % steps.length]!();
}

test.each([1, 2, 3])("an honest export verifies, whatever has happened (history %i)", async (seed) => {
  const world = await createWorld();
  const number = fc.noBias(fc.nat(100_000));
  for (const [i, numbers] of fc.sample(fc.tuple(number, number, number), { seed, numRuns: 200 }).entries()) {
    await step(world, numbers);
    if (i % 100 < 99) continue;
    expect(await faultIn(world.app)).toBeUndefined();
  }
  const types = new Set((await world.leaves()).map(({ type }) => type));
  expect([...types]).toEqual(expect.arrayContaining(["draft.released", "draft.expired", "register.changed"]));
});
