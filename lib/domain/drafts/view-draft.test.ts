import { expect, test } from "vitest";
import { MINUTE } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { tool } from "@/test/company";
import { createWorld } from "@/test/world";
import { perform } from "../record/perform";
import { pause, resume } from "../register/pause";
import { readHeld } from "./move-draft";
import { viewDraft } from "./view-draft";

test("a cleared draft gives the pause as a reason for just as long as the pause holds it", async () => {
  const world = await createWorld();
  const { app, as } = world;
  const earlier = await world.submit(tool("tag_order"));
  must(await perform(app, pause, as("odile"), {}));
  const during = await world.submit(tool("tag_order", { order: 2 }));
  const approved = must(await world.approve(await world.submit(tool()))).draft;
  async function reasons() {
    await world.catchUp();
    const held = await Promise.all([earlier, during, approved].map(({ id }) => readHeld(app.read(), id)));
    return held.map((one) => viewDraft(app, one!).stateReason);
  }
  const alone = "Version 1 of the Register lets it go without a person.";
  const cleared = [alone, alone, "Odile Marsh approved it."];
  expect(await reasons()).toEqual(
    cleared.map((why) => `${why} Everything is paused, so nothing is released.`),
  );

  world.clock.advance(5 * MINUTE);
  must(await perform(app, resume, as("odile"), {}));
  expect(await reasons()).toEqual(cleared);
});
