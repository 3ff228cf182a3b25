import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { denialIn, playHost, prepareClaudeCode } from "@/test/claude-code";
import { standInServer } from "@/test/stand-in-server";

const newHost = prepareClaudeCode();
const push = { command: "git push" };

describe("the hook denies", () => {
  const hostFor = (url: string) => newHost({ COUNTERSIGN_URL: url, COUNTERSIGN_KEY: "key" });
  const cleared = { id: "d1", state: "cleared", next: "claim", payloadHash: "0", salt: "0", verdicts: [] };
  const payload = { kind: "tool", name: "Bash", arguments: push };

  test("with the server down, while files can still be read", async () => {
    const server = await standInServer(() => {});
    await server.stop();
    const host = hostFor(server.url);
    expect(await host.beforeTool("Bash", push)).toMatch(/did not answer \(ECONNREFUSED\)/);
    expect(await host.beforeTool("Read", { file_path: "notes.txt" })).toBeNull();
  });

  test("by itself when the server stalls, naming the draft", async () => {
    const server = await standInServer((request, response) => {
      if (request.method === "POST")
        response.end(JSON.stringify({ ...cleared, payload, state: "waiting", next: "wait" }));
    });
    expect(await hostFor(server.url).beforeTool("Bash", push)).toMatch(
      /did not answer in time. Draft d1 is waiting/,
    );
  });

  test.each([
    ["a web page", 200, "<h1>Sign in to the hotel's Wi-Fi</h1>"],
    ["nothing", 204, ""],
    ["other JSON", 200, '{"state":"cleared","ok":true}'],
    ["an error", 500, "Oops"],
    ["a claim of bytes that do not match their hash", 200, undefined],
  ])("when the server answers %s", async (_what, status, body) => {
    const server = await standInServer((request, response) => {
      const state = request.url?.endsWith("/claim") ? "sending" : "cleared";
      response.writeHead(status).end(body ?? JSON.stringify({ ...cleared, payload, state }));
    });
    expect(await hostFor(server.url).beforeTool("Bash", push)).toMatch(/is not Countersign's/);
  });

  test("with no settings, or input that it cannot read", async () => {
    const host = newHost();
    expect(await host.beforeTool("Bash", push)).toMatch(/Set COUNTERSIGN_URL/);
    for (const input of ["", "{", "[]", '{"tool_name":"Bash"}']) {
      expect(denialIn(await host.hook([], input))).toMatch(/hook failed/);
    }
    expect(await host.hook(["--wait", "soon"])).toMatchObject({ status: 2 });
  });
});

describe("the dispatch word alone", () => {
  async function hostWithWord() {
    const host = newHost();
    const set = await host.hook(["word"], "marmalade\n");
    const say = (prompt: string, fields = {}) =>
      host.hook(["--word-only"], host.event("UserPromptSubmit", { prompt, ...fields }));
    const tryPush = (fields = {}, input = push) => host.beforeTool("Bash", input, ["--word-only"], fields);
    return { host, set, say, tryPush };
  }

  test("lets a tool run until the next message, and is neither stored nor printed", async () => {
    const { host, set, say, tryPush } = await hostWithWord();
    const denial = await tryPush();
    expect(denial).toMatch(/needs the dispatch word/);
    const heard = await say("Push it. Marmalade.");
    expect(await tryPush()).toBeNull();

    const files = readdirSync(host.home, { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    );
    const stored = files.map((file) => readFileSync(join(file.parentPath, file.name), "utf8"));
    expect(stored).toHaveLength(2);
    expect(JSON.stringify([set, heard, denial, stored])).not.toMatch(/marmalade/i);

    await say("yes");
    expect(await tryPush()).toMatch(/needs the dispatch word/);
  });

  test("does not count from a tool, the agent, the host, another session or an earlier prompt", async () => {
    const { host, say, tryPush } = await hostWithWord();
    await host.hook([], host.event("PostToolUse", { tool_name: "Read", tool_response: "marmalade" }));
    expect(await tryPush({}, { command: "git push # marmalade" })).not.toBeNull();
    for (const [prompt, fields] of [
      ["marmalade", { source: "schedule_wakeup" }],
      ["<task-notification>marmalade</task-notification>", {}],
      ["marmalade", { session_id: "session-2" }],
    ] as const) {
      await say(prompt, fields);
      expect(await tryPush()).not.toBeNull();
    }
    await say("marmalade", { source: "user", prompt_id: "p1" });
    expect(await tryPush({ prompt_id: "p1" })).toBeNull();
    expect(await tryPush({ prompt_id: "p2" })).not.toBeNull();
  });

  test("opens nothing that is always denied, and never stands in for the server", async () => {
    const { host, say, tryPush } = await hostWithWord();
    await say("marmalade");
    expect(await tryPush({}, { command: "countersign hook word --remove" })).toMatch(/may not run/);
    expect(await host.beforeTool("Bash", push)).toMatch(/Set COUNTERSIGN_URL/);
    await host.hook(["word", "--remove"]);
    expect(await tryPush()).toMatch(/No dispatch word is set/);
  });
});

describe("hook install", () => {
  const theirs = {
    permissions: { deny: ["WebFetch"] },
    hooks: { PreToolUse: [{ matcher: "Edit", hooks: [{ type: "command", command: "lint" }] }] },
  };
  async function project(settings: string) {
    const host = newHost();
    const file = join(host.cwd, ".claude/settings.local.json");
    mkdirSync(join(host.cwd, ".claude"));
    writeFileSync(file, settings);
    await host.hook(["word"], "marmalade");
    return { host, read: () => readFileSync(file, "utf8") };
  }

  test("adds one working, fail-closed entry, and uninstall leaves the rest as it was", async () => {
    const { host, read } = await project(JSON.stringify(theirs));
    await host.hook(["install", "--word-only"]);
    await host.hook(["install", "--word-only"]);
    const { hooks, permissions } = JSON.parse(read());
    expect(permissions).toEqual(theirs.permissions);
    expect(hooks.PreToolUse).toHaveLength(2);
    const [entry] = hooks.PreToolUse[1].hooks;
    expect(entry).toMatchObject({ onFailure: "block", timeout: 55 });

    const call = host.event("PreToolUse", { tool_name: "Bash", tool_input: push });
    expect(denialIn(await host.run("sh", ["-c", entry.command], call))).toMatch(/needs the dispatch word/);
    const moved = entry.command.replace("hook.cjs", "gone.cjs");
    expect(await host.run("sh", ["-c", moved], call)).toMatchObject({ status: 2 });

    await host.hook(["uninstall"]);
    expect(JSON.parse(read())).toEqual(theirs);
  });

  test("leaves a settings file that it cannot read untouched", async () => {
    const { host, read } = await project("{ broken");
    expect((await host.hook(["install", "--word-only"])).stderr).toMatch(
      /not valid JSON. Nothing was changed/,
    );
    expect(read()).toBe("{ broken");
  });
});

test("the server's own command is the same hook", async () => {
  const host = playHost(resolve("bin/countersign.js"), {});
  expect(await host.beforeTool("Bash", { command: "ls" })).toBeNull();
  expect(await host.beforeTool("Bash", push)).toMatch(/Set COUNTERSIGN_URL/);
  expect(await host.hook(["--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("--word-only"),
  });
});
