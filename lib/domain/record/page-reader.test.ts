import { expect, test, vi } from "vitest";
import { must } from "@/lib/contract/outcome";
import { tool } from "@/test/company";
import { createWorld } from "@/test/world";
import { readCompany } from "../directory/company";
import { pause, resume } from "../register/pause";
import { perform } from "./perform";

test("pages share the settings while only drafts change, and see any process's change at once", async () => {
  const world = await createWorld();
  const { app } = world;
  const other = await world.openAnother();
  const isPaused = async () => (await readCompany(await app.readForPage())).paused;
  const countDrafts = async () => (await (await app.readForPage()).all("Draft", {})).length;
  expect([await isPaused(), await countDrafts()]).toEqual([false, 0]);
  must(await perform(other, pause, world.as("odile"), {}));
  expect(await isPaused()).toBe(true);
  must(await perform(app, resume, world.as("odile"), {}));
  expect(await isPaused()).toBe(false);

  await world.submit(tool());
  expect(await countDrafts()).toBe(1);
  const query = vi.spyOn(app.pool, "query");
  expect(await isPaused()).toBe(false);
  expect(query).toHaveBeenCalledOnce();
});
