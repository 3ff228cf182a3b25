import { expect, test } from "vitest";
import { HOUR } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { payment } from "@/test/company";
import { createDirectory } from "@/test/directory";
import { authenticateAgent } from "./authenticate-agent";
import { createAgent } from "./create-agent";
import { editAgent } from "./edit-agent";
import { makeKey } from "./make-key";
import { retireAgent } from "./retire-agent";
import { revokeKey } from "./revoke-key";
import { listAgents } from "./views/list-agents";

const SCOUT = {
  name: "scout",
  address: "scout@harbour.example",
  may: { tool: "commit", "tool:wipe": "none" },
};

test("a rotated key works through its overlap, a revoked one stops at once, and neither is on the Record", async () => {
  const world = await createDirectory();
  const { app } = world;
  const { id: agentId, key: old } = must(await world.run(createAgent, SCOUT));
  const replaces = (await authenticateAgent(app, old))!.keyId;
  await expect
    .poll(async () => (await listAgents(app.read(), agentId))[0]?.usedAt)
    .toEqual(world.clock.now());
  const { key } = must(await world.run(makeKey, { agentId, replaces, overlapHours: 1 }));
  world.clock.advance(HOUR - 1);
  expect(await authenticateAgent(app, old)).toBeDefined();
  world.clock.advance(1);
  expect(await authenticateAgent(app, old)).toBeUndefined();
  must(await world.runLater(revokeKey, { keyId: (await authenticateAgent(app, key))!.keyId }));
  expect(await authenticateAgent(app, key)).toBeUndefined();
  expect(Buffer.concat((await app.db.detail.findMany()).map(({ bytes }) => bytes)).toString()).not.toContain(
    key,
  );
});

test("an agent cannot pass for a person, gain a right from an old sign-in, or be renamed off the list", async () => {
  const world = await createDirectory({
    register: { classes: [{ id: "s", name: "By scout", when: { agents: ["scout"] } }] },
  });
  for (const changes of [{ name: "carl reed" }, { address: "carl+bot@harbour.example" }, { name: "Desk" }])
    expect(await world.run(createAgent, { ...SCOUT, ...changes })).toMatchObject({ code: "conflict" });
  const edit = { ...SCOUT, agentId: must(await world.run(createAgent, SCOUT)).id, version: 1 };
  expect(await world.runLater(editAgent, { ...edit, may: { tool: "commit" } })).toMatchObject({
    code: "sign_in_again",
  });
  expect(await world.run(editAgent, { ...edit, name: "ranger" })).toMatchObject({ code: "conflict" });
  must(await world.runLater(editAgent, { ...edit, may: {} }));
  expect(await world.run(editAgent, edit)).toMatchObject({ code: "stale" });
});

test("retiring an agent ends its keys and refuses even its approved drafts", async () => {
  const world = await createDirectory();
  const draft = await world.submit(payment());
  must(await world.approve(draft));
  must(await world.run(retireAgent, { agentId: world.id("desk") }));
  await world.catchUp();
  expect((await world.draft(draft.id)).state).toBe("refused");
  expect(await authenticateAgent(world.app, world.keys.desk!)).toBeUndefined();
  expect(await world.run(makeKey, { agentId: world.id("desk") })).toMatchObject({ code: "wrong_state" });
});
