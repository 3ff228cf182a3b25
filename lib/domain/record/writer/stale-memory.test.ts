import { expect, test } from "vitest";
import { note } from "@/test/door";
import { createWorld } from "@/test/world";
import { submitDraft } from "../../drafts/submit-draft";
import { perform } from "../perform";

test("two processes that take turns each count what the other let go", async () => {
  const world = await createWorld();
  const apps = [world.app, await world.openAnother()];
  const states: string[] = [];
  for (let n = 0; n < 7; n++) {
    const outcome = await perform(apps[n % 2]!, submitDraft, world.as("desk"), { payload: note(n) });
    states.push(outcome.ok ? outcome.value.draft.state : outcome.code);
  }
  expect(states).toEqual([...Array.from({ length: 5 }, () => "cleared"), "refused", "refused"]);
});
