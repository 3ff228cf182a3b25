import { expect, test } from "vitest";
import { must } from "@/lib/contract/outcome";
import { createDirectory, type Directory, THREE_DAYS } from "@/test/directory";
import { addLeave } from "../directory/add-leave";
import { saveChannel } from "../inbound/channels/channel-verbs";
import { readEntries } from "./open-entry";
import { tellWithNotes } from "./tell-visible";

async function lastChanges({ app }: Directory, type: string) {
  return (await tellWithNotes(app, await readEntries(app.db, { type }, "desc", 1))).told[0]!.changes;
}

test("a change of scopes or leave is told in phrases", async () => {
  const world = await createDirectory();
  must(await world.grant("priya", { scope: "pricing" }, { scope: "spend", upTo: "800.50" }));
  must(await world.grant("priya", { scope: "spend" }));
  expect(await lastChanges(world, "person.changed")).toEqual([
    { field: "Scopes", before: "pricing, spend up to £800.50", after: "spend with no limit" },
  ]);

  must(await world.run(addLeave, { personId: world.id("priya"), ...THREE_DAYS }));
  expect(await lastChanges(world, "person.changed")).toEqual([
    { field: "Leave", before: "", after: "2027-01-13 to 2027-01-15" },
  ]);
});

test("a change of a channel's agent names the agent", async () => {
  const world = await createDirectory({ channels: [{ name: "relay" }] });
  const { id: channelId } = await world.app.db.channel.findFirstOrThrow();
  must(await world.run(saveChannel, { channelId, name: "relay", agentId: world.id("desk") }));
  expect(await lastChanges(world, "channel.changed")).toEqual([
    { field: "Agent", before: "", after: "desk" },
  ]);
});
