import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createAgentWorld } from "@/test/agent-world";
import { denialIn, prepareClaudeCode } from "@/test/claude-code";

const newHost = prepareClaudeCode();
const push = { command: "git push", description: "Push the branch" };

async function setUp() {
  const world = await createAgentWorld();
  return { world, host: newHost(world.env) };
}

test("a call is denied while it waits; the identical retry uses the approval once; the outcome follows", async () => {
  const { world, host } = await setUp();
  const denial = await host.beforeTool("Bash", push);
  const id = await world.approveNext();
  expect(denial).toContain(`Draft ${id} is waiting for a person`);

  const reworded = { ...push, description: "Try the push again" };
  const retries = ["use-1", "use-2"].map((tool_use_id) =>
    host.beforeTool("Bash", reworded, undefined, { tool_use_id }),
  );
  const denials = await Promise.all(retries);
  expect(denials.filter((reason) => reason === null)).toHaveLength(1);

  await host.hook(
    [],
    host.event("PostToolUse", { tool_name: "Bash", tool_use_id: `use-${denials.indexOf(null) + 1}` }),
  );
  expect(await world.draft(id)).toMatchObject({ state: "done", confirmedBy: "agent", runId: "session-1" });
  expect(await host.beforeTool("Bash", push)).toContain("is waiting for a person");
});

test("an approval covers neither another command nor the same one in another folder", async () => {
  const { world, host } = await setUp();
  await host.beforeTool("Bash", push);
  await world.approveNext();
  expect(await host.beforeTool("Bash", { command: "git push --force" })).not.toBeNull();
  expect(await host.beforeTool("Bash", push, undefined, { cwd: join(host.cwd, "other") })).not.toBeNull();
  expect(await world.states()).toEqual(["cleared", "waiting", "waiting"]);
});

test("a decision made during the wait is heard at once, and one made later on the retry", async () => {
  const { world, host } = await setUp();
  const call = host.beforeTool("mcp__mail__send", { to: "a" }, ["--wait", "30"], { tool_use_id: "use-1" });
  const id = await world.approveNext();
  expect(await call).toBeNull();
  await host.hook([], host.event("PostToolUseFailure", { tool_use_id: "use-1", error: "Mailbox full" }));
  expect(await world.draft(id)).toMatchObject({ state: "failed", report: { reason: "Mailbox full" } });

  await host.beforeTool("Bash", push);
  await world.rejectNext("Open a pull request.");
  expect(await host.beforeTool("Bash", push)).toContain("Open a pull request.");
});

test("with a dispatch word set, both it and the approval are needed", async () => {
  const { world, host } = await setUp();
  const say = (prompt: string) => host.hook([], host.event("UserPromptSubmit", { prompt }));
  await host.hook(["word"], "marmalade");
  await say("marmalade");
  expect(await host.beforeTool("Bash", push)).toContain("is waiting for a person");
  await world.approveNext();
  await say("It is approved.");
  expect(await host.beforeTool("Bash", push)).toContain("needs the dispatch word");
  await say("marmalade");
  expect(await host.beforeTool("Bash", push)).toBeNull();
});

test("install refuses a wrong key, and keeps a right one out of the project", async () => {
  const { world, host } = await setUp();
  host.env.COUNTERSIGN_KEY = "wrong";
  expect((await host.hook(["install"])).stderr).toContain("This key is not valid. Nothing was changed.");

  Object.assign(host.env, world.env);
  await host.hook(["install", "--wait", "0"]);
  const settings = readFileSync(join(host.cwd, ".claude/settings.local.json"), "utf8");
  expect(settings).not.toContain(world.env.COUNTERSIGN_KEY);

  Object.assign(host.env, { COUNTERSIGN_URL: undefined, COUNTERSIGN_KEY: undefined });
  const { command } = JSON.parse(settings).hooks.PreToolUse[0].hooks[0];
  const call = host.event("PreToolUse", { tool_name: "Bash", tool_input: push });
  expect(denialIn(await host.run("sh", ["-c", command], call))).toContain("is waiting for a person");
});

test("after a person's edit only their version runs", async () => {
  const { world, host } = await setUp();
  await host.beforeTool("Bash", push);
  await world.editNext("git push --dry-run");
  expect(await host.beforeTool("Bash", push)).toMatch(/git push --dry-run.*exactly those arguments/s);
  expect(await host.beforeTool("Bash", { command: "git push --dry-run" })).toBeNull();
  expect(await host.beforeTool("Bash", push)).toContain("Do not repeat it");
  expect(await world.states()).toEqual(["sending"]);
});
