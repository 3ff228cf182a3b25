// Spending: agents reserve and settle, the gateway does so for their calls, and the owner changes the limits.
import { reserveCall, reserveSpend } from "@/lib/domain/budgets/reserve-spend";
import { setBudget } from "@/lib/domain/budgets/set-budget";
import { renewCall, settleCall, settleLapsed, settleSpend } from "@/lib/domain/budgets/settle-spend";
import type { Installation } from "@/lib/domain/installation";
import type { Asked } from "./cash-book";
import { MINUTE } from "./rulebook";
import { AGENTS, someRun } from "./simulated-company";
import type { Stage } from "./stage";
import { holds } from "./story";

const dollars = (cents: number): string => (cents / 100).toFixed(2);

/** The same request once, several times in one commit, or on both installations at once. */
function someCallers({ dice, app, apps }: Stage): Installation[] {
  return { one: [app], burst: [app, app, app, app], race: apps }[
    dice.weighted({ one: 16, burst: 3, race: 1 })
  ];
}

export const BUDGET_MOVES = {
  async reserve(stage) {
    const { dice, oracle, rules, call } = stage;
    const [agent, cents] = [dice.pick(AGENTS), dice.pick([1, 25, 50, 100, 250])];
    const [runId, holdSeconds] = [
      dice.chance(60) ? someRun(dice, rules) : undefined,
      dice.pick([30, 120, 900]),
    ];
    const asked: Asked = { agent, cents, runId, holdSeconds, provider: dice.pick(["models", undefined]) };
    oracle.cashBook.asked = asked;
    const input = { amount: dollars(cents), runId, holdSeconds };
    const purpose = dice.chance(10) ? `Looking up ${rules.guest.address}` : "Maps";
    const idempotencyKey = !asked.provider && dice.chance(40) ? String(stage.now()) : undefined;
    const answers = await Promise.all(
      someCallers(stage).map((app) =>
        asked.provider
          ? call(agent, reserveCall, { ...input, purpose: "large", provider: asked.provider }, app)
          : call(agent, reserveSpend, { ...input, purpose, idempotencyKey }, app),
      ),
    );
    const { granted } = oracle.cashBook;
    for (const answer of answers) if (answer.ok) granted.add(answer.value.id);
    holds(9, !idempotencyKey || granted.size <= 1, "one idempotency key made two reservations");
  },

  async settle(stage) {
    const { dice, call } = stage;
    const { cashBook } = stage.oracle;
    const { id, agent, provider, cents: reserved } = dice.pick(cashBook.open);
    const rightful = provider ? "gateway" : agent;
    const [by, cents] = [
      dice.chance(75) ? rightful : dice.pick(AGENTS),
      dice.pick([0, 1, reserved, reserved + 1]),
    ];
    cashBook.told = { id, cents, by };
    const answers = await Promise.all(
      someCallers(stage).map((app) =>
        by === "gateway"
          ? call("system", settleCall, { id, basis: "usage", cost: dollars(cents) }, app)
          : call(by, settleSpend, { id, amount: dollars(cents) }, app),
      ),
    );
    if (answers.some(({ ok }) => ok)) cashBook.settled.add(id);
    else holds(8, by !== "gateway", "a model call's cost was turned away");
  },

  async renew({ dice, oracle, call, now }) {
    const held = dice.pick(oracle.cashBook.open);
    if (held.provider && (await call("system", renewCall, { id: held.id })).ok)
      held.lapsesAt = now() + 2 * MINUTE;
  },

  async lapse(stage) {
    await settleLapsed(stage.app);
    await stage.check();
    stage.oracle.cashBook.noneIsOverdue(stage.now());
  },

  async changeLimits({ dice, rules, call, idOf }) {
    const whose = dice.pick(["company", ...AGENTS]);
    // A month's budget is set near what a month has used by now, so that it is sometimes the one that binds.
    const month = dice.chance(25) ? 20 + dice.below(120) : 100_000;
    const limits = {
      daily: dice.pick(["15", "40", "100"]),
      monthly: String(month),
      perRun: dice.pick(["2", "8"]),
      callsPerRun: dice.pick([3, 100]),
      callsAtOnce: dice.pick([2, 8]),
    };
    const own = whose !== "company" && dice.chance(50) ? { ...limits, daily: null, perRun: null } : limits;
    const agentId = whose === "company" ? undefined : idOf(whose);
    if ((await call(rules.owner, setBudget, { agentId, ...own })).ok) rules.budgets[whose] = own;
  },
} satisfies Record<string, (stage: Stage) => Promise<void>>;
