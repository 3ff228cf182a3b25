import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MINUTE } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { withTriggersOff, worldWithHistory } from "@/test/exported";
import type { World } from "@/test/world";
import { perform } from "../record/perform";
import { resume } from "../register/pause";
import { checkStep } from "./self-check";

async function round({ app, clock }: Pick<World, "app" | "clock">) {
  clock.advance(MINUTE);
  while (await checkStep(app, 7));
  const { paused } = await app.db.company.findFirstOrThrow();
  return { paused, alarm: (await app.db.alarm.findFirst())?.message };
}

test.each([
  [`UPDATE "Entry" SET leaf = leaf || ' ' WHERE id = 9`, "Entry 9 is not the one"],
  [`DELETE FROM "Entry" WHERE id = 8`, "Entry 8 is missing"],
  [
    `UPDATE "Entry" SET leaf = 'x', hashes = sha256('\\x0078') WHERE id = 6`,
    "up to 6 are not the ones that were signed",
  ],
  [`UPDATE "Entry" SET "actorId" = 'system' WHERE id = 9`, "Entry 9 is filed under"],
  [`UPDATE "Detail" SET bytes = '{}' WHERE "entryId" = 9`, "details of entry 9 are not"],
  [`DELETE FROM "Detail" WHERE "entryId" = 9`, "nobody erased them"],
  [`UPDATE "Revision" SET bytes = '{}', "payloadHash" = encode(sha256('{}'), 'hex')`, "The payload of entry"],
  [`UPDATE "Draft" SET "approvalIds" = '{apr_forged}'`, "an approval that is not on the Record"],
])("it pauses and raises the alarm after %s", async (sql, words) => {
  const world = await worldWithHistory();
  expect(await round(world)).toEqual({ paused: false, alarm: undefined });
  await withTriggersOff(world.url, sql);
  expect(await round(world)).toEqual({ paused: true, alarm: expect.stringContaining(words) });
});

test("the owner can carry on under the alarm, which clears once the damage is undone", async () => {
  const world = await worldWithHistory();
  await withTriggersOff(world.url, `UPDATE "Entry" SET leaf = leaf || ' ' WHERE id = 2`);
  await round(world);
  must(await perform(world.app, resume, world.as("odile"), {}));
  expect(await round(world)).toEqual({ paused: false, alarm: expect.any(String) });
  await withTriggersOff(world.url, `UPDATE "Entry" SET leaf = btrim(leaf, ' ') WHERE id = 2`);
  expect(await round(world)).toEqual({ paused: false, alarm: undefined });
});

test("a head that was not signed cannot take an alarm, so the owner is mailed, once", async () => {
  const world = await worldWithHistory();
  await withTriggersOff(
    world.url,
    `UPDATE "Head" SET stamp = 'x', frontier = set_byte(frontier, 0, get_byte(frontier, 0) # 1)`,
  );
  await round(world);
  await round(world);
  const outbox = readdirSync(join(world.app.settings.dataDir, "outbox"));
  expect(outbox.filter((name) => name.startsWith("notice"))).toHaveLength(1);
});
