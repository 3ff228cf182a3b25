import { expect, test } from "vitest";
import { simulate } from "./simulate";
import { MOVES } from "./story";

test("the promises hold after every step of a run that reaches every kind of move and fault", async () => {
  const faults = ["answer lost", "request delayed", "crash before sending", "crash before recording"];
  let wanted = [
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
  // The first seed reaches them all, but a change to the product can send it on another course.
  for (let seed = 4; seed < 10 && wanted.length > 0; seed++) {
    const { counts } = await simulate(seed, 1250);
    wanted = wanted.filter((what) => !counts[what]);
  }
  expect(wanted).toEqual([]);
}, 180_000);

test("a run replays from its seed, and another seed takes another course", async () => {
  const [first, again, other] = await Promise.all([simulate(2, 250), simulate(2, 250), simulate(3, 250)]);
  expect(again).toEqual(first);
  expect(other.fingerprint).not.toBe(first.fingerprint);
}, 180_000);
