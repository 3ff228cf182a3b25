import { expect, test } from "vitest";
import { DAY } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { payment, tool } from "@/test/company";
import { withDispatch } from "@/test/connected-world";
import { createWorld, type World } from "@/test/world";
import { identify } from "../directory/caller";
import { claimDraft } from "../dispatch/claim-draft";
import { readLinks } from "../dispatch/read-links";
import { reportDraft } from "../dispatch/report-draft";
import { cancelDraft } from "../drafts/cancel-draft";
import type { Draft } from "../drafts/move-draft";
import { perform } from "../record/perform";
import { bankDetailPaths } from "./bank-details";

const [OLD, NEW] = [payment().account, "GB94 BARC 1020 1530 0934 59"];
const CHANGE = tool("change_bank_details", { supplier: "RAO PAPER LTD.", iban: NEW });

function claim(world: World, { id: draftId, payloadHash }: Draft, agent: string) {
  return perform(world.app, claimDraft, world.as(agent), { draftId, payloadHash });
}

async function carryOut(world: World, draft: Draft, agent: string, outcome: "done" | "failed" = "done") {
  must(await claim(world, draft, agent));
  must(await perform(world.app, reportDraft, world.as(agent), { draftId: draft.id, outcome }));
}

async function mark(world: World, draft: Draft, name = "odile") {
  const read = world.app.read();
  return (await readLinks(read, await identify(read, world.as(name)), draft)).bankChange;
}

test("the first payment after a change is marked, with old and new, however much later", async () => {
  const world = withDispatch(await createWorld());
  await carryOut(world, await world.approved(), "desk");
  const change = await world.approved(CHANGE, {}, "ledger");
  await carryOut(world, change, "ledger");
  world.clock.advance(200 * DAY);

  const toOld = await world.approved(payment({ reference: "INV-2" }));
  expect(await mark(world, toOld)).toMatchObject({ paysNew: false, draftId: change.id });
  await carryOut(world, toOld, "desk");

  const toNew = await world.approved(payment({ reference: "INV-3", account: NEW }));
  const forADirector = { before: OLD, beforeFrom: "payment", after: NEW, paysNew: true, draftId: undefined };
  expect(await mark(world, toNew, "priya")).toMatchObject(forADirector);
  await carryOut(world, toNew, "desk");

  world.clock.advance(200 * DAY);
  expect(
    await mark(world, await world.submit(payment({ reference: "INV-4", account: NEW }))),
  ).toBeUndefined();
});

test("an approval given before the change does not cover the payment after it", async () => {
  const world = withDispatch(await createWorld());
  const early = await world.approved();
  await carryOut(world, await world.approved(CHANGE, {}, "ledger"), "ledger");
  expect(await claim(world, early, "desk")).toMatchObject({ code: "wrong_state" });
  expect(await world.draft(early.id)).toMatchObject({ state: "waiting", approvalIds: [] });
});

test.each(["done", "failed"] as const)(
  "the agent that made a change, and says it %s, cannot pay them",
  async (outcome) => {
    const world = withDispatch(await createWorld());
    await carryOut(world, await world.approved(CHANGE, {}, "ledger"), "ledger", outcome);
    for (const changes of [{ reference: "A" }, { reference: "B", payee: "R. Paper", account: NEW }]) {
      const draft = await world.approved(payment(changes), {}, "ledger");
      expect(await claim(world, draft, "ledger")).toMatchObject({
        message: expect.stringMatching(/proposed a change/),
      });
      expect((await world.draft(draft.id)).state).toBe("cleared");
    }
    expect(await world.leaves({ type: "access.denied" })).toHaveLength(2);
    must(
      await claim(
        world,
        await world.approved(payment({ payee: "Ink Co", account: "1" }), {}, "ledger"),
        "ledger",
      ),
    );
  },
);

test("a change bars its agent while it waits, and no longer once it is withdrawn", async () => {
  const actions = [
    { name: "update_vendor", effect: "external" as const, payeeAt: "v.title", accountAt: "v.pay" },
  ];
  const world = withDispatch(await createWorld({ company: { actions } }));
  const change = await world.submit(tool("update_vendor", { v: { title: "Rao Paper Ltd", pay: NEW } }));
  const draft = await world.approved();
  expect(await claim(world, draft, "desk")).toMatchObject({ code: "barred" });
  must(await perform(world.app, cancelDraft, world.as("desk"), { draftId: change.id }));
  must(await claim(world, draft, "desk"));
});

test.each([
  [{ payee: "", account: "" }, "payee", "account"],
  [{ supplierId: "", supplierName: "", oldIban: "", newIban: "" }, "supplierName", "newIban"],
  [{ accountName: "", account_number: "" }, "accountName", "account_number"],
  [{ account: "", who: "" }, "who", "account"],
])("the usual action's fields are found in %o", (args, payeeAt, accountAt) => {
  expect(bankDetailPaths("change_bank_details", undefined, args)).toEqual({ payeeAt, accountAt });
  expect(bankDetailPaths("add_note", undefined, args)).toBeUndefined();
});
