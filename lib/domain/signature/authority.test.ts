import { expect, test } from "vitest";
import { DAY } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { email, payment, tool } from "@/test/company";
import { createDirectory, type Directory, staff, THREE_DAYS } from "@/test/directory";
import { shown } from "@/test/world";
import { addLeave } from "../directory/add-leave";
import { endDelegation } from "../directory/end-delegation";
import { grantScopes } from "../directory/grant-scopes";
import { offboardPerson } from "../directory/offboard-person";
import { transferOwnership } from "../directory/transfer-ownership";
import { claimDraft } from "../dispatch/claim-draft";
import type { Draft } from "../drafts/move-draft";
import { editDraft } from "./edit-draft";
import { fallsTo } from "./falls-to";
import { rejectDraft } from "./reject-draft";

const SPEND = { scope: "spend" };
const CLEARED = { value: { draft: { state: "cleared" } } };
const WAITING = { value: { draft: { state: "waiting" } } };
const FORBIDDEN = { code: "forbidden" };
const TWO_PEOPLE = {
  classes: [
    {
      id: "pay",
      name: "A payment",
      when: { kinds: ["payment" as const] },
      scope: "spend",
      people: 2 as const,
    },
  ],
};

const pay = (world: Directory, amount: string, reference = "A", changes = {}, agent = "desk") =>
  world.submit(payment({ amount, reference, ...changes }), {}, agent);
const claim = (world: Directory, { id, payloadHash }: Draft) =>
  world.run(claimDraft, { draftId: id, payloadHash }, "desk");
const asked = async (world: Directory, { id }: Draft) =>
  (await fallsTo(world.app.read(), await world.draft(id))).map(
    ({ person, as }) => `${person.name.split(" ")[0]} ${as}`,
  );

test("a band covers its exact amount; a penny more, or another currency, goes to someone who covers it", async () => {
  const world = await createDirectory({
    people: [staff("Eve", { scope: "spend", upTo: "100", currency: "EUR" })],
  });
  expect(await world.approve(await pay(world, "5000.00"), "priya")).toMatchObject(CLEARED);
  const over = await pay(world, "5000.01", "B", { payee: "Ink Ltd", account: "2" });
  expect(await world.approve(over, "priya")).toMatchObject(FORBIDDEN);
  expect(await world.leaves({ draftId: over.id, type: "access.denied" })).toHaveLength(1);
  expect(await asked(world, over)).toEqual(["Odile owner"]);
  expect(await world.approve(over)).toMatchObject(CLEARED);
  const euros = await pay(world, "1.00", "C", { currency: "EUR" });
  expect(await world.approve(euros, "priya")).toMatchObject(FORBIDDEN);
  expect(await asked(world, euros)).toEqual(["Eve holder"]);
  expect(await world.approve(euros, "eve")).toMatchObject(CLEARED);
});

test("three payments count together, across agents and however the payee or account is spelled", async () => {
  const world = await createDirectory({ people: [staff("Quinn", SPEND)] });
  const first = await pay(world, "2000");
  await pay(world, "2000", "B", { payee: "RAO PAPER, LTD.", account: "9" }, "ledger");
  expect(await asked(world, first)).toEqual(["Priya holder", "Quinn holder"]);
  const third = await pay(world, "2000", "C", { payee: "Other", account: "gb33 bukb 2020 1555 5555 55" });
  expect(await world.approve(first, "priya")).toMatchObject({
    message: expect.stringContaining("£6,000.00"),
  });
  expect(await asked(world, first)).toEqual(["Quinn holder"]);
  must(await world.run(rejectDraft, shown(third)));
  expect(await world.approve(first, "priya")).toMatchObject(CLEARED);
});

test("a released payment counts for seven days and no longer", async () => {
  const world = await createDirectory();
  const first = await pay(world, "4000");
  must(await world.approve(first, "priya"));
  must(await claim(world, first));
  world.clock.advance(7 * DAY - 1);
  const second = await pay(world, "1000.01", "B");
  expect(await world.approve(second, "priya")).toMatchObject(FORBIDDEN);
  world.clock.advance(1);
  expect(await world.approve(second, "priya")).toMatchObject(CLEARED);
});

test("an action's amounts add up too, and a band never covers a draft without one", async () => {
  const world = await createDirectory({
    actions: [{ name: "refund", effect: "external", scope: "spend", amountAt: "sum" }],
  });
  expect(await world.approve(await world.submit(tool("refund", { sum: 3000 })), "priya")).toMatchObject(
    CLEARED,
  );
  expect(await world.approve(await world.submit(tool("refund", { sum: 2001 })), "priya")).toMatchObject(
    FORBIDDEN,
  );
  expect(await world.approve(await world.submit(tool("refund", { sum: "lots" })), "priya")).toMatchObject(
    FORBIDDEN,
  );
});

test("every scope needs an approval, and an attempt outside one's own is recorded", async () => {
  const regulator = { name: "Regulator", kind: "regulator" as const, identities: ["reg@gov.example"] };
  const world = await createDirectory({ people: [regulator, staff("Lena", { scope: "legal" })] });
  const draft = await world.submit(email({ to: regulator.identities, text: "Binding is £48 a copy." }));
  for (const name of ["carl", "stan", "aiko", "desk"])
    expect((await world.approve(draft, name)).ok).toBe(false);
  expect(await world.leaves({ draftId: draft.id, type: "access.denied" })).toHaveLength(4);
  expect(await world.approve(draft, "priya")).toMatchObject(WAITING);
  expect(await asked(world, draft)).toEqual(["Lena holder"]);
  expect(await world.approve(draft, "lena")).toMatchObject(CLEARED);
});

test("whoever asked for a payment cannot approve it, unless they are the owner, which is marked", async () => {
  const world = await createDirectory();
  async function askedBy(name: string) {
    const data = {
      id: `msg_${name}`,
      agentId: world.id("desk"),
      personId: world.id(name),
      channel: "email",
      from: name,
      text: "Pay",
      receivedAt: world.clock.now(),
    };
    await world.app.db.inboundMessage.create({ data });
    return world.submit(payment({ reference: name }), { inReplyTo: data.id });
  }
  const priyas = await askedBy("priya");
  expect(await world.approve(priyas, "priya")).toMatchObject(FORBIDDEN);
  expect(await asked(world, priyas)).toEqual(["Odile owner"]);
  const odiles = await askedBy("odile");
  expect(await world.approve(odiles)).toMatchObject(CLEARED);
  expect(await world.leaves({ type: "draft.approved" })).toMatchObject([{ facts: { own: true } }]);

  must(await world.run(transferOwnership, await world.asRead("stan")));
  must(await world.run(grantScopes, { ...(await world.asRead("odile")), scopes: [SPEND] }, "stan"));
  expect(await claim(world, odiles)).toMatchObject({ code: "wrong_state" });
});

test("whoever edited a payment cannot approve it, even after someone else's edit", async () => {
  const world = await createDirectory();
  const edit = async (draft: Draft, reference: string, name: string) =>
    must(await world.run(editDraft, { ...shown(draft), changes: { reference } }, name)).draft;
  const draft = await edit(await edit(await pay(world, "10"), "B", "priya"), "C", "odile");
  expect(await world.approve(draft, "priya")).toMatchObject(FORBIDDEN);
});

test("one authority fills one seat: not by approving twice, nor through delegates", async () => {
  const world = await createDirectory({ register: TWO_PEOPLE });
  must(await world.lend("priya", "stan"));
  must(await world.lend("priya", "carl"));
  const draft = await pay(world, "10");
  expect(await asked(world, draft)).toEqual(["Priya holder", "Odile owner"]);
  expect(await world.approve(draft, "stan")).toMatchObject(WAITING);
  for (const name of ["stan", "carl", "priya"])
    expect(await world.approve(draft, name)).toMatchObject({ code: "wrong_state" });
  expect(await world.approve(draft)).toMatchObject(CLEARED);
});

test("a delegate of two people is one person, and takes the seat that is free", async () => {
  const world = await createDirectory({ register: TWO_PEOPLE, people: [staff("Quinn", SPEND)] });
  for (const lender of ["priya", "quinn"]) must(await world.lend(lender, "stan"));
  for (const lender of ["priya", "quinn"]) {
    const draft = await pay(world, "10", lender);
    expect(await world.approve(draft, lender)).toMatchObject(WAITING);
    expect(await world.approve(draft, "stan")).toMatchObject(CLEARED);
    must(await claim(world, draft));
  }
  const alone = await pay(world, "10");
  expect(await world.approve(alone, "stan")).toMatchObject(WAITING);
  expect(await world.approve(alone, "stan")).toMatchObject({ code: "wrong_state" });
});

const LOSSES: Record<string, (world: Directory, delegationId: string) => Promise<unknown>> = {
  "the scope is taken away": (world) => world.grant("priya", { scope: "pricing" }),
  "the band is lowered": (world) => world.grant("priya", { scope: "spend", upTo: "999.99" }),
  "the lender is offboarded": async (world) => world.run(offboardPerson, await world.asRead("priya")),
  "the approver is offboarded": async (world) => world.run(offboardPerson, await world.asRead("stan")),
  "the delegation is ended": (world, delegationId) => world.run(endDelegation, { delegationId }),
  "the delegation runs out": (world) => Promise.resolve(world.clock.set(new Date("2027-01-14T00:00:00Z"))),
  "only another lender's authority is left": async (world, delegationId) => {
    must(await world.grant("carl", SPEND));
    must(await world.lend("carl", "stan"));
    must(await world.run(endDelegation, { delegationId }));
  },
};

test.for(Object.keys(LOSSES))("an approval is void at release when %s", async (loss) => {
  const world = await createDirectory();
  const { id } = must(await world.lend("priya", "stan", ["spend"], { from: "2027-01-13", to: "2027-01-13" }));
  const draft = await pay(world, "1000");
  expect(await world.approve(draft, "stan")).toMatchObject(CLEARED);
  await LOSSES[loss]!(world, id);
  expect(await claim(world, draft)).toMatchObject({ code: "wrong_state" });
  expect(await world.draft(draft.id)).toMatchObject({ state: "waiting", approvalIds: [] });
  expect(await world.leaves({ type: "draft.approval_voided" })).toHaveLength(1);
});

test("offboarding voids that person's unused approvals and nobody else's", async () => {
  const world = await createDirectory();
  const [hers, owners] = [await pay(world, "10"), await pay(world, "10", "B")];
  must(await world.approve(hers, "priya"));
  must(await world.approve(owners));
  must(await world.run(offboardPerson, await world.asRead("priya")));
  await world.catchUp();
  expect([(await world.draft(hers.id)).state, (await world.draft(owners.id)).state]).toEqual([
    "waiting",
    "cleared",
  ]);
  expect(await asked(world, hers)).toEqual(["Odile owner"]);
});

test("what already waits moves to the cover, who has the lender's band, and then to the owner", async () => {
  const world = await createDirectory();
  const [draft, other] = [await pay(world, "10"), await pay(world, "20", "other")];
  must(
    await world.run(addLeave, { personId: world.id("priya"), delegateId: world.id("stan"), ...THREE_DAYS }),
  );
  expect(await asked(world, draft)).toEqual(["Stan delegate"]);
  expect(await world.approve(other, "stan")).toMatchObject(CLEARED);
  expect(
    await world.approve(await pay(world, "5000.01", "B", { payee: "X", account: "1" }), "stan"),
  ).toMatchObject(FORBIDDEN);
  must(await world.run(addLeave, { personId: world.id("stan"), ...THREE_DAYS }));
  expect(await asked(world, draft)).toEqual(["Odile owner"]);
  world.clock.set(new Date("2027-01-16T00:00:00Z"));
  expect(await asked(world, draft)).toEqual(["Priya holder"]);
});
