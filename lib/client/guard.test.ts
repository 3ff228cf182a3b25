import { expect, test, vi } from "vitest";
import { z } from "zod";
import { HOUR } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { createAgentWorld } from "@/test/agent-world";
import { payment, tool } from "@/test/company";
import { DispatchWord, hashDispatchWord } from "./dispatch-word";
import { guard } from "./guard";

const order = { order: "A-1", amount: "40.00" };

async function setUp(options = {}, company = {}) {
  const world = await createAgentWorld({ company });
  const refund = vi.fn<(args: typeof order) => string>(({ order: id }) => `refund-${id}`);
  const guarded = (more = {}) => guard(world.countersign, refund, { name: "refund", ...options, ...more });
  return { world, refund, guarded };
}

test("it runs only once approved, and reports what came of it", async () => {
  const { world, refund, guarded } = await setUp({ reference: (id: string) => id });
  const call = guarded().with({ reason: "It arrived torn." })(order);
  await world.waiting();
  expect(refund).not.toHaveBeenCalled();
  await world.approveNext();
  expect(await call).toMatchObject({
    ran: true,
    value: "refund-A-1",
    draft: { state: "done", reason: "It arrived torn.", report: { reference: "refund-A-1" } },
  });
});

test("it runs with what was approved, even if the caller's object changed meanwhile", async () => {
  const { world, refund, guarded } = await setUp();
  const mine = { ...order };
  const call = guarded()(mine);
  mine.amount = "4000.00";
  await world.approveNext();
  await call;
  expect(refund).toHaveBeenCalledExactlyOnceWith(order);
});

test("any function can be wrapped, and a payment is a payment", async () => {
  const world = await createAgentWorld();
  const add = guard(world.countersign, (a: number, b: number) => a + b, { name: "find_order" });
  expect(await add(2, 3)).toMatchObject({ value: 5, draft: { payload: { arguments: { args: [2, 3] } } } });

  const { kind: _, ...fields } = payment();
  const paid = guard(world.countersign, (given: typeof fields) => given, { kind: "payment" })(fields);
  await world.approveNext();
  expect(await paid).toMatchObject({ value: fields, draft: { scopes: ["spend"] } });
});

test("arguments that JSON would change are refused by name", async () => {
  const { world, guarded } = await setUp();
  for (const value of [new Date(), NaN, new Map(), 1n, [undefined]]) {
    const result = await guarded()({ ...order, extra: { value } } as typeof order);
    expect(result).toMatchObject({
      state: "error",
      message: expect.stringContaining("arguments.extra.value"),
    });
  }
  expect(await world.states()).toEqual([]);
});

test("a rejection arrives with its words, and running out of time is not one", async () => {
  const { world, refund, guarded } = await setUp({ waitSeconds: 0 });
  const call = guarded();
  await call(order);
  await world.rejectNext("Offer a voucher instead.");
  expect(await call(order)).toMatchObject({
    state: "rejected",
    message: expect.stringContaining("Offer a voucher"),
  });

  await call(order);
  world.clock.advance(73 * HOUR);
  expect(await call(order)).toMatchObject({
    state: "expired",
    message: expect.stringContaining("nobody rejected"),
  });
  expect(refund).not.toHaveBeenCalled();
});

test("the identical retry uses the approval once, and a different call cannot", async () => {
  const { world, refund, guarded } = await setUp({ waitSeconds: 0 });
  const call = guarded();
  expect(await call(order)).toMatchObject({ state: "waiting" });
  await world.approveNext();
  expect(await call({ ...order, amount: "41.00" })).toMatchObject({ state: "waiting" });
  expect(await call(order)).toMatchObject({ ran: true });
  expect(await call(order)).toMatchObject({ state: "waiting" });
  expect(refund).toHaveBeenCalledOnce();
});

test("one call resumed by many processes at once runs once", async () => {
  const { world, refund, guarded } = await setUp();
  const calls = Array.from({ length: 8 }, () => guarded().with({ callId: "call-1" })(order));
  await world.approveNext();
  const results = await Promise.all(calls);
  expect(results.filter(({ ran }) => ran)).toHaveLength(1);
  expect(refund).toHaveBeenCalledOnce();
  expect(await guarded().with({ callId: "call-1" })(order)).toMatchObject({ ran: false, state: "done" });
});

test("parallel calls each hear of their own draft, in whatever order they are decided", async () => {
  const { world, refund, guarded } = await setUp();
  const call = guarded();
  const first = call(order);
  await world.waiting(1);
  const second = call({ ...order, order: "B-2" });
  must(await world.approve((await world.waiting(2))[1]!));
  await world.rejectNext("No.");
  expect([await first, await second]).toMatchObject([{ state: "rejected" }, { value: "refund-B-2" }]);
  expect(refund).toHaveBeenCalledOnce();
});

test("nothing runs while the approval can still be undone", async () => {
  const { world, guarded } = await setUp({ waitSeconds: 0 }, { register: { undoSeconds: 10 } });
  const call = guarded();
  await call(order);
  await world.approveNext();
  expect(await call(order)).toMatchObject({ ran: false, state: "cleared" });
  world.clock.advance(10_000);
  expect(await call(order)).toMatchObject({ ran: true });
});

test("an error is reported as failed, but a lost answer is left for a person", async () => {
  const { world, refund, guarded } = await setUp({ name: "find_order" });
  const lost = new TypeError("fetch failed", {
    cause: Object.assign(new Error("reset"), { code: "ECONNRESET" }),
  });
  for (const error of [new Error("No such order"), lost]) {
    refund.mockImplementationOnce(() => {
      throw error;
    });
    await expect(guarded()(order)).rejects.toBe(error);
  }
  world.clock.advance(2 * HOUR);
  await world.catchUp();
  expect(await world.states()).toEqual(["failed", "unknown"]);
});

test("another action's approval does not run this function", async () => {
  const { world, refund, guarded } = await setUp({ waitSeconds: 0 });
  await guarded({ name: "something_else" })(order);
  const draftId = await world.approveNext();
  expect(await guarded().with({ draftId })(order)).toMatchObject({ state: "error" });
  expect(refund).not.toHaveBeenCalled();
  expect(await world.states()).toEqual(["cleared"]);
});

test("the dispatch word is needed as well as the approval, and until the moment of acting", async () => {
  const dispatchWord = new DispatchWord(hashDispatchWord("marmalade"));
  const { world, guarded } = await setUp({ dispatchWord });
  const call = guarded();
  expect(await call(order)).toMatchObject({ state: "word_needed" });

  dispatchWord.hear("marmalade");
  const lapsing = call(order);
  await world.waiting();
  dispatchWord.hear("Wait a moment.");
  await world.approveNext();
  expect(await lapsing).toMatchObject({ state: "word_needed" });
  dispatchWord.hear("Go on, marmalade.");
  expect(await call(order)).toMatchObject({ ran: true });
});

test("a person's edit is what runs, unless it no longer fits the function", async () => {
  const { world, refund, guarded } = await setUp({
    schema: z.object({ amount: z.string().regex(/^[\d.]+$/) }),
  });
  expect((await Promise.all([guarded()(order), world.editNext("25.00")]))[0]).toMatchObject({
    draft: { edited: true },
  });
  expect((await Promise.all([guarded()(order), world.editNext("half")]))[0]).toMatchObject({
    state: "error",
  });
  expect(refund).toHaveBeenCalledExactlyOnceWith({ ...order, amount: "25.00" });
});

test("a draft that is sent back can be revised and taken up again", async () => {
  const { world, guarded } = await setUp();
  const [returned] = await Promise.all([guarded()(order), world.returnNext("Where is the receipt?")]);
  expect(returned).toMatchObject({
    state: "returned",
    message: expect.stringContaining("Where is the receipt?"),
  });
  const draftId = returned.draft!.id;
  must(await world.countersign.revise(draftId, { payload: tool("refund", order), reason: "Receipt 12." }));
  await world.approveNext();
  expect(await guarded().with({ draftId })(order)).toMatchObject({ ran: true, draft: { revision: 2 } });
});
