import { expect, test } from "vitest";
import { DAY } from "@/lib/contract/duration";
import { createEmptyWorld } from "@/test/world";
import { workdaysAgo } from "./scene";
import { tellStory } from "./tell-story";

test.each([
  ["a weekday morning", "2027-01-13T10:00:00Z"],
  ["just after midnight on a Tuesday", "2027-06-14T23:01:00Z"],
  ["the Sunday on which the clocks go forward", "2027-03-28T01:30:00Z"],
  ["the Monday night after they go back", "2027-11-01T23:59:00Z"],
  ["a Saturday, across the new year", "2028-01-01T04:00:00Z"],
])("the story comes out the same on %s", async (_name, time) => {
  const now = new Date(time);
  const { app, clock } = await createEmptyWorld({ start: now });
  await tellStory(app, clock);
  expect(clock.now()).toEqual(now);

  const drafts = await app.db.draft.findMany();
  const inState = (state: string) => drafts.filter((draft) => draft.state === state);
  expect(new Set(inState("waiting").map(({ kind }) => kind))).toEqual(
    new Set(["email", "message", "payment", "tool"]),
  );
  for (const { expiresAt } of inState("waiting"))
    expect(expiresAt.getTime() - now.getTime()).toBeGreaterThan(DAY);
  expect(inState("cleared")).toEqual([]);
  expect(inState("done").length).toBeGreaterThan(20);
  expect(inState("rejected")).not.toEqual([]);
  expect(inState("expired")).not.toEqual([]);
  expect(inState("unknown")).toHaveLength(1);
  const refusals = inState("refused").flatMap(
    ({ verdicts }) => verdicts as { rule: string; outcome: string }[],
  );
  expect(refusals.filter(({ outcome }) => outcome === "refuse").map(({ rule }) => rule)).toEqual(
    expect.arrayContaining(["suppression", "hours", "duplicate"]),
  );

  const entries = await app.db.entry.findMany({ orderBy: { id: "asc" } });
  const times = entries.map(({ leaf }) => Date.parse(JSON.parse(Buffer.from(leaf).toString()).time));
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  expect(now.getTime() - times[0]!).toBeGreaterThan(11 * DAY);
  expect(times.at(-1)).toBeLessThanOrEqual(now.getTime());
});

test("a scene keeps its local time across a weekend and a change of the clocks", () => {
  const when = (days: number) =>
    workdaysAgo(days, "09:00", async () => {}).when(new Date("2027-03-30T12:00:00Z"));
  expect([when(1), when(2)]).toEqual([new Date("2027-03-29T08:00:00Z"), new Date("2027-03-26T09:00:00Z")]);
});
