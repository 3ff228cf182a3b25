import { expect, test } from "vitest";
import { simulate } from "./simulate";
import { MOVES } from "./story";

test("the promises hold after every step of a run that reaches every kind of move and fault", async () => {
  const { counts } = await simulate(1, 1500);
  const faults = ["answer lost", "request delayed", "crash before sending", "crash before recording"];
  const wanted = [
    ...Object.keys(MOVES),
    "draft.looked_up",
    ...["reserved", "settled", "refused"].map((what) => `spend.${what}`),
    "budget.changed",
    "message.received",
    "message.turned_away",
    "erasure.draft",
    "erasure.person",
    ...faults.map((fault) => `network: ${fault}`),
  ];
  expect(wanted.filter((what) => !counts[what])).toEqual([]);
}, 180_000);

test("a run replays from its seed, and another seed takes another course", async () => {
  const [first, again, other] = await Promise.all([simulate(2, 250), simulate(2, 250), simulate(3, 250)]);
  expect(again).toEqual(first);
  expect(other.fingerprint).not.toBe(first.fingerprint);
}, 180_000);
