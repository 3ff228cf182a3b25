import fc from "fast-check";
import { expect, test } from "vitest";
import { HOUR, MINUTE, SECOND } from "@/lib/contract/duration";
import { fromUnits, toUnits } from "@/lib/contract/money";
import { must } from "@/lib/contract/outcome";
import { type CompanyInput, payment } from "@/test/company";
import { createWorld, START } from "@/test/world";
import { startAlarm } from "../alarms/alarm-verbs";
import { SYSTEM } from "../directory/caller";
import { perform } from "../record/perform";
import { pause } from "../register/pause";
import { openRun } from "../runs/open-run";
import { clearPastWarnings } from "./budget-alarms";
import { NO_LIMITS } from "./limits";
import { readSpending } from "./read-spending";
import { reserveCall, reserveSpend } from "./reserve-spend";
import { setBudget } from "./set-budget";
import { CALL_LEASE, renewCall, settleLapsed, settleSpend } from "./settle-spend";

const agents = ["desk", "scout"].map((name) => ({
  name,
  address: `${name}@agents.example`,
  may: { payment: "propose" as const },
}));

async function createBudgetWorld(budgets: CompanyInput["budgets"] = {}, start = START) {
  const world = await createWorld({ company: { budgets, agents }, start });
  const reserve = (amount: string, runId?: string, agent = "desk") =>
    perform(world.app, reserveSpend, world.as(agent), { amount, purpose: "Maps", runId });
  const settle = (id: string, amount: string, agent = "desk") =>
    perform(world.app, settleSpend, world.as(agent), { id, amount });
  async function spend(amount: string, runId?: string, agent = "desk") {
    const held = await reserve(amount, runId, agent);
    return held.ok ? settle(held.value.id, amount, agent) : held;
  }
  const limit = (limits: object, actor = world.as("odile")) =>
    perform(world.app, setBudget, actor, { ...NO_LIMITS, ...limits });
  return { ...world, reserve, settle, spend, limit };
}

test("nothing is unlimited by default, and a budget can be spent to its last billionth", async () => {
  const { app, spend } = await createBudgetWorld();
  expect((await readSpending(app, {})).company).toEqual({
    daily: "20",
    monthly: "200",
    perRun: "5",
    callsPerRun: 100,
    callsAtOnce: 8,
  });
  for (const amount of ["0.1", "0.2", "19.699999999"]) must(await spend(amount));
  must(await spend("0.000000001", undefined, "scout"));
  expect(await spend("0.000000001")).toMatchObject({
    code: "over_budget",
    retryAt: "2027-01-14T00:00:00.000Z",
  });
});

test("days and months end at the company's midnight, and a call counts against the day it began", async () => {
  const world = await createBudgetWorld({ daily: "10", monthly: "15" }, new Date("2027-06-29T22:59:00Z"));
  const late = must(await world.reserve("10"));
  expect(await world.spend("1")).toMatchObject({ retryAt: "2027-06-29T23:00:00.000Z" });
  world.clock.advance(MINUTE);
  must(await world.settle(late.id, "9"));
  must(await world.spend("6"));
  expect(await world.spend("1")).toMatchObject({
    message: expect.stringContaining("monthly"),
    retryAt: "2027-06-30T23:00:00.000Z",
  });
  world.clock.advance(24 * HOUR);
  must(await world.spend("10"));

  const june = await readSpending(world.app, { month: "2027-06" });
  expect(june.days.slice(-2).map(({ spent }) => spent)).toEqual(["9", "6"]);
  expect(june).toMatchObject({
    later: "2027-07",
    thisMonth: { spent: "10" },
    models: [{ name: null, spent: "15" }],
  });
});

test("an agent's own budget binds it alone, and never lifts the company's", async () => {
  const { as, limit, spend } = await createBudgetWorld();
  must(await limit({ agentId: as("desk").id, daily: "1" }));
  must(await limit({ agentId: as("scout").id, daily: "500", perRun: "50" }));
  expect(await spend("2")).toMatchObject({ message: expect.stringContaining("this agent's daily") });
  must(await spend("19", "r", "scout"));
  expect(await spend("2", "r", "scout")).toMatchObject({
    message: expect.stringContaining("the company's daily"),
  });
});

test("a run has a budget, a number of calls and a ceiling on calls at once", async () => {
  const { reserve, settle, spend } = await createBudgetWorld({ perRun: "2", callsPerRun: 3, callsAtOnce: 2 });
  must(await spend("2", "dear"));
  expect(await spend("0.01", "dear")).toMatchObject({ code: "over_budget" });
  must(await spend("2", "dear", "scout"));

  for (const runId of ["busy", undefined]) {
    const [first] = [must(await reserve("0.1", runId)), must(await reserve("0.1", runId))];
    expect(await reserve("0.1", runId)).toMatchObject({ code: "rate_limited" });
    must(await settle(first.id, "0"));
    must(await spend("0.1", runId));
  }
  expect(await spend("0.1", "busy")).toMatchObject({ message: "This run has reached its limit of 3 calls." });
  must(await spend("3"));
});

test("a closed run and a paused company spend nothing more, but what is under way is settled", async () => {
  const world = await createBudgetWorld();
  must(await perform(world.app, openRun, world.as("desk"), { id: "r", stopOnDecision: true }));
  const held = must(await world.reserve("1", "r"));
  must(await world.approve(await world.submit(payment(), { runId: "r" })));
  expect(await world.reserve("1", "r")).toMatchObject({ code: "wrong_state" });
  must(await world.spend("1", "another"));

  must(await perform(world.app, pause, world.as("odile"), { reason: "Checking" }));
  expect(await world.reserve("1")).toMatchObject({ code: "wrong_state" });
  must(await world.settle(held.id, "0.5"));
});

test("a call that a crash left open is charged at its reservation, and a live one is kept", async () => {
  const world = await createBudgetWorld();
  const call = { amount: "2", provider: "openai", purpose: "gpt-4o", holdSeconds: CALL_LEASE / SECOND };
  const open = async () => must(await perform(world.app, reserveCall, world.as("desk"), call)).id;
  const [lost, live] = [await open(), await open()];
  expect(await world.settle(lost, "0")).toMatchObject({ code: "wrong_state" });
  world.clock.advance(MINUTE);
  must(await perform(world.app, renewCall, SYSTEM, { id: live }));
  world.clock.advance(MINUTE);

  const restarted = await world.openAnother();
  await Promise.all([settleLapsed(restarted), settleLapsed(world.app)]);
  expect(await world.leaves({ type: "spend.settled" })).toMatchObject([
    { facts: { spend: lost, cost: "2", basis: "lapsed" } },
  ]);
  expect((await readSpending(restarted, {})).today).toEqual({ spent: "2", held: "2", calls: 2 });
});

test("raising a limit needs a recent sign-in, and lowering one does not", async () => {
  const world = await createBudgetWorld();
  const { as, clock, limit } = world;
  const owner = as("odile");
  const agentId = as("desk").id;
  clock.advance(HOUR);
  must(await limit({ daily: "9" }, owner));
  must(await limit({ agentId, daily: "1" }, owner));
  for (const raise of [
    { daily: "10" },
    { daily: "9", callsAtOnce: 9 },
    { agentId },
    { agentId, daily: "1", perRun: "6" },
  ])
    expect(await limit(raise, owner)).toMatchObject({ code: "sign_in_again" });
  must(await limit({ daily: "10" }));
  expect(await world.leaves({ type: "budget.changed" })).toMatchObject(
    [false, false, true].map((loosened) => ({ facts: { loosened } })),
  );
});

test("the owner is warned once at 80%, until the day is over", async () => {
  const { app, clock, spend } = await createBudgetWorld();
  const queued = async () =>
    (
      await app.pool.query(
        "SELECT payload FROM graphile_worker._private_jobs WHERE payload->>'href' = '/budgets'",
      )
    ).rows;
  must(await spend("15.999999999"));
  expect(await queued()).toEqual([]);
  must(await spend("0.000000001"));
  must(await spend("1"));
  const warnings = await queued();
  expect(warnings).toMatchObject([{ payload: { title: "The company has spent 80% of its daily budget." } }]);

  must(await perform(app, startAlarm, SYSTEM, warnings[0].payload));
  await clearPastWarnings(app);
  expect(await app.db.alarm.count()).toBe(1);
  clock.advance(14 * HOUR);
  await clearPastWarnings(app);
  expect(await app.db.alarm.count()).toBe(0);
});

test("however reservations and settlements interleave, totals are their sum and stay within the budget", async () => {
  const world = await createBudgetWorld({ daily: "5", callsAtOnce: 1000 });
  const steps = fc.record({
    units: fc.bigInt(1n, toUnits("0.9")),
    percent: fc.bigInt(0n, 100n),
    agent: fc.constantFrom("desk", "scout"),
  });
  for (const wave of fc.sample(fc.array(steps, { minLength: 10, maxLength: 20 }), { seed: 9, numRuns: 6 })) {
    await Promise.all(
      wave.map(async ({ units, percent, agent }) => {
        const held = await world.reserve(fromUnits(units), undefined, agent);
        if (held.ok && percent < 90n)
          must(await world.settle(held.value.id, fromUnits((units * percent) / 100n), agent));
      }),
    );
    const { spent, held } = (await readSpending(world.app, {})).today;
    const sum = (await world.app.db.spend.findMany()).reduce(
      (all, one) => all + toUnits(one.cost ?? one.reserved),
      0n,
    );
    expect(toUnits(spent) + toUnits(held)).toBe(sum);
    expect(sum).toBeLessThanOrEqual(toUnits("5"));
  }
  expect(await world.leaves({ type: "spend.refused" })).not.toEqual([]);
});

test("runs are listed a page at a time, with none lost or repeated", async () => {
  const { app, spend } = await createBudgetWorld();
  await Promise.all(Array.from({ length: 25 }, (_, i) => spend("0.1", `run-${i}`)));
  const first = await readSpending(app, {});
  const second = await readSpending(app, { cursor: first.nextCursor });
  expect([first.runs.length, second.runs.length, second.nextCursor]).toEqual([20, 5, undefined]);
  expect(new Set([...first.runs, ...second.runs].map(({ name }) => name)).size).toBe(25);
});
