import fc from "fast-check";
import type { Pool } from "pg";
import { expect, test, vi } from "vitest";
import { DAY } from "@/lib/contract/duration";
import { toUnits } from "@/lib/contract/money";
import { must } from "@/lib/contract/outcome";
import { email, payment, tool } from "@/test/company";
import { createWorld, type World } from "@/test/world";
import { claimDraft } from "../../dispatch/claim-draft";
import { reportDraft } from "../../dispatch/report-draft";
import { cancelDraft } from "../../drafts/cancel-draft";
import { reviseDraft } from "../../drafts/revise-draft";
import { eraseDraft } from "../../erasure/erase-draft";
import { perform } from "../../record/perform";
import { recentTotal } from "../../signature/recent-total";
import { Backlog } from "./backlog";

async function held(backlog: Backlog) {
  return (await backlog.read()).map(({ id, due, need, total }) => [id, due, need.scopes, total?.units]);
}

/** The same from the table, with each total as the approve verb would find it. */
async function stored({ app }: World) {
  const read = app.read();
  const orderBy = [{ expiresAt: "asc" as const }, { id: "asc" as const }];
  const drafts = await app.db.draft.findMany({ where: { state: "waiting" }, orderBy });
  return Promise.all(
    drafts.map(async ({ id, expiresAt, scopes, amount, currency, payee, account }) => {
      const money = amount && currency ? { amount, currency } : null;
      const total = await recentTotal(read, id, { amount: money, payee, account });
      return [id, +expiresAt, scopes, total ? toUnits(total.amount) : undefined];
    }),
  );
}

async function pay(world: World, draftId: string) {
  const draft = await world.draft(draftId);
  await world.approve(draft);
  await perform(world.app, claimDraft, world.as("desk"), { draftId, payloadHash: draft.payloadHash });
  return perform(world.app, reportDraft, world.as("desk"), { draftId, outcome: "done" });
}

test("another process's copy is what the table says, after any run of changes and at any time", async () => {
  const world = await createWorld();
  const { app } = world;
  const { backlog } = await world.openAnother();
  const step = fc.record({
    act: fc.constantFrom(
      "submit",
      "submit",
      "submit",
      "write",
      "approve",
      "pay",
      "cancel",
      "revise",
      "erase",
      "wait",
    ),
    pick: fc.nat(5),
    payee: fc.nat(3),
    account: fc.nat(3),
    amount: fc.integer({ min: 1, max: 3000 }),
    currency: fc.constantFrom("GBP", "GBP", "EUR"),
    look: fc.boolean(),
  });
  const ids = [(await world.submit(payment())).id];
  const steps = fc.sample(step, { seed: 11, numRuns: 100 });
  for (const [n, { act, pick, payee, account, amount, currency, look }] of steps.entries()) {
    const to = { payee: `Mill ${payee}`, account: `A${account}` };
    const payload = payment({ ...to, amount: `${amount}`, currency, reference: `R${n}` });
    const draftId = ids.at(-1 - (pick % ids.length))!;
    if (act === "submit") ids.push((await world.submit(payload)).id);
    if (act === "write") await world.submit(email({ subject: `Proofs ${n}` }));
    if (act === "approve") await world.approve(await world.draft(draftId));
    if (act === "pay") await pay(world, draftId);
    if (act === "cancel") await perform(app, cancelDraft, world.as("desk"), { draftId });
    if (act === "revise") await perform(app, reviseDraft, world.as("desk"), { draftId, payload });
    if (act === "erase") await eraseDraft(app, world.as("odile"), { draftId });
    if (act === "wait") {
      world.clock.advance(DAY);
      await world.catchUp();
    }
    if (!look) continue;
    expect(await held(backlog), `step ${n}`).toEqual(await stored(world));
  }
});

test("a total drops when a payment is a week old, is erased, or is revised to name someone else", async () => {
  const world = await createWorld();
  const { app } = world;
  const total = async () => (await app.backlog.read())[0]!.total!.amount;
  const submit = (amount: string) => world.submit(payment({ amount, reference: amount }));
  must(await pay(world, (await submit("1000")).id));
  world.clock.advance(7 * DAY - 1);
  const [erased, revised] = [await submit("100"), await submit("10")];
  must(await pay(world, erased.id));
  must(await world.approve(revised));
  await world.submit(payment({ amount: "1" }), {
    expiresAt: new Date(+world.clock.now() + DAY).toISOString(),
  });
  expect(await total()).toBe("1111");
  world.clock.advance(1);
  expect(await total()).toBe("111");
  must(await eraseDraft(app, world.as("odile"), { draftId: erased.id }));
  expect(await total()).toBe("11");
  const payload = payment({ payee: "Ink Co", account: "A" });
  must(await perform(app, reviseDraft, world.as("desk"), { draftId: revised.id, payload }));
  expect(await total()).toBe("1");
});

test("it starts afresh on a Record that does not continue its own, and after a failure", async () => {
  const [first, second] = await Promise.all([createWorld(), createWorld()]);
  await first.submit(email());
  await second.submit(payment());
  await second.submit(email());
  let pool = first.app.pool;
  const query = vi.fn((text: string, values: unknown[]) => pool.query(text, values));
  const backlog = new Backlog({ query } as unknown as Pool, first.clock);
  expect(await held(backlog)).toEqual(await stored(first));
  pool = second.app.pool;
  expect(await held(backlog)).toEqual(await stored(second));

  query.mockClear();
  await Promise.all([backlog.read(), backlog.read()]);
  expect(query).toHaveBeenCalledOnce();
  query.mockRejectedValueOnce(new Error("The connection was lost"));
  await expect(backlog.read()).rejects.toThrow("lost");
  expect(await held(backlog)).toEqual(await stored(second));
});

test("a long backlog is kept up between looks, and a short one is let go", async () => {
  const world = await createWorld({ company: { register: { draftsPerAgentPerMinute: 1000 } } });
  const { backlog, pool } = world.app;
  await world.submit(tool());
  const [short] = await backlog.read();
  await backlog.tend();
  expect((await backlog.read())[0]).not.toBe(short);

  for (let turn = 0; turn < 5; turn++)
    await Promise.all(Array.from({ length: 100 }, () => world.submit(tool())));
  await backlog.read();
  await world.submit(tool());
  await backlog.tend();
  const query = vi.spyOn(pool, "query");
  expect(await backlog.read()).toHaveLength(502);
  expect(query).toHaveBeenCalledOnce();
});
