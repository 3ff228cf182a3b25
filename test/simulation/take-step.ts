import { findDue } from "@/lib/domain/dispatch/dispatch-draft";
import { expireOverdue, reassessOpen } from "@/lib/domain/drafts/sweeps";
import { putResource } from "@/lib/domain/resources/put-resource";
import { BUDGET_MOVES } from "./budget-moves";
import { QUICK_MOVES, REVISING_MOVES, submit } from "./draft-moves";
import { ERASURE_MOVES } from "./erasure-moves";
import { OWNER_MOVES } from "./owner-moves";
import { HOUR, MINUTE } from "./rulebook";
import type { Stage } from "./stage";
import type { Story } from "./story";
import { writeIn } from "./write-in";

const QUICK = {
  approve: 22,
  turnDown: 2,
  undo: 2,
  cancel: 1,
  claim: 6,
  report: 3,
  dispatch: 10,
  recordOutcome: 2,
};
const OWNER = {
  grant: 6,
  delegate: 5,
  endDelegation: 1,
  offboard: 2,
  handOver: 1,
  leave: 1,
  suppress: 2,
  pause: 6,
  settings: 4,
  twoPeople: 2,
  moveConnector: 2,
};
const BUDGET = { reserve: 20, settle: 14, renew: 1, lapse: 3, changeLimits: 2 };
const STEPS = {
  submit: 130,
  quick: 270,
  revising: 55,
  burst: 50,
  race: 20,
  dispatchDue: 150,
  carry: 260,
  owner: 55,
  budget: 80,
  writeIn: 25,
  erase: 4,
  wait: 75,
  expire: 45,
  reassess: 8,
  changeRecord: 6,
  changeProcess: 8,
  restart: 1,
};
const WAITS = { 1000: 10, 10_000: 20, 31_000: 20, [2 * MINUTE]: 8, [25 * MINUTE]: 3, [7 * HOUR]: 1 };

/** Most often a draft in a state that suits the move. */
function someDraft({ dice, oracle: { recent } }: Stage, suits: string[]): Story {
  const suited = recent.filter(({ state }) => suits.includes(state));
  return dice.pick(suited.length > 0 && dice.chance(92) ? suited : recent);
}

const TAKE: Record<keyof typeof STEPS, (stage: Stage) => unknown> = {
  submit,
  quick(stage) {
    const move = QUICK_MOVES[stage.dice.weighted(QUICK)];
    return move.plan(stage, someDraft(stage, move.suits))(stage.app);
  },
  revising(stage) {
    const move = REVISING_MOVES[stage.dice.weighted({ revise: 3, edit: 3, sendAgain: 2 })];
    return move.plan(stage, someDraft(stage, move.suits))(stage.app);
  },
  /** Several moves on one or two drafts, sharing a commit. */
  burst(stage) {
    const { dice, app } = stage;
    const drafts = [someDraft(stage, ["waiting"]), someDraft(stage, ["cleared"])];
    const calls = Array.from({ length: 6 }, () =>
      QUICK_MOVES[dice.weighted(QUICK)].plan(stage, dice.pick(drafts)),
    );
    return Promise.all(calls.map((call) => call(app)));
  },
  /** The same move on both installations at once. Which wins is not seeded, and must make no difference. */
  race(stage) {
    const name = stage.dice.pick(["approve", "claim", "dispatch"]);
    const story = someDraft(stage, QUICK_MOVES[name].suits);
    if (name === "dispatch")
      return Promise.all(stage.apps.map((app) => stage.network.dispatch(app, story.id, true)));
    const call = QUICK_MOVES[name].plan(stage, story);
    return Promise.all(stage.apps.map((app) => call(app)));
  },
  async dispatchDue({ app, dice, network }) {
    const due = await findDue(app, app.clock.now());
    if (due.length > 0) await network.dispatch(app, dice.pick(due).draftId);
  },
  carry: (stage) => stage.network.carry(stage.now()),
  owner: (stage) => OWNER_MOVES[stage.dice.weighted(OWNER)](stage),
  budget(stage) {
    const noneOpen = stage.oracle.cashBook.open.length === 0;
    return BUDGET_MOVES[stage.dice.weighted(noneOpen ? { ...BUDGET, settle: 0, renew: 0 } : BUDGET)](stage);
  },
  writeIn,
  erase: (stage) => ERASURE_MOVES[stage.dice.weighted({ draft: 3, person: 1 })](stage),
  wait: ({ dice, passTime }) => passTime(Number(dice.weighted<string>(WAITS))),
  // The sweeps are steps like any other, so they often come late and release has to notice for itself.
  expire: ({ app }) => expireOverdue(app),
  reassess: ({ app }) => reassessOpen(app),
  changeRecord: (stage) =>
    stage.call("desk", putResource, { id: "stock", version: String(++stage.stockVersion) }),
  changeProcess: (stage) => (stage.app = stage.apps.find((app) => app !== stage.app)!),
  restart: async (stage) => (stage.app = await stage.restart(stage.dice.below(2))),
};

export function chooseStep({ dice, oracle, network }: Stage): keyof typeof STEPS {
  if (oracle.recent.length === 0) return "submit";
  return dice.weighted(network.isBusy ? STEPS : { ...STEPS, carry: 0 });
}

export async function takeStep(stage: Stage, step: keyof typeof STEPS): Promise<void> {
  // Ids sort by time, so with no two steps in one millisecond the product's sweeps keep one order.
  stage.passTime(1);
  await TAKE[step](stage);
  await stage.check();
}
