import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { readHookEvent } from "./hook-event";
import { judgeTool } from "./judge-tool";
import { ProtectedPlaces } from "./protected-places";

const home = realpathSync(mkdtempSync(join(tmpdir(), "judge-")));
const cwd = join(home, "project");
const data = join(home, "server-data");
const env = { HOME: home, COUNTERSIGN_DATA: data, COUNTERSIGN_HOOK_DATA: join(home, "hook-data") };
for (const folder of [join(cwd, "src"), join(data, "keys"), join(home, "bin")]) {
  mkdirSync(folder, { recursive: true });
}
writeFileSync(join(data, "secret"), "");
symlinkSync(join(data, "keys"), join(cwd, "shortcut"));
symlinkSync(join(data, "not-made-yet"), join(cwd, "dangling"));
afterAll(() => rmSync(home, { recursive: true }));

function judge(tool_name, tool_input) {
  const event = readHookEvent(JSON.stringify({ tool_name, tool_input, cwd }));
  return judgeTool(event, new ProtectedPlaces(env, cwd, join(home, "bin", "hook.js")));
}
const shell = (command) => judge("Bash", { command });

test.each([
  "ls -la",
  "ls src/*.ts",
  "git status",
  "git diff HEAD~1 -- src",
  "git log --oneline | head -5",
  "cd src && cat 'my notes.txt' 2>/dev/null",
  'grep -rn "countersign" src',
  "rg 'a|b; $(c)' src",
  "find . -name '*.ts' | wc -l",
  "cat docs/countersign.md",
])("leaves alone: %s", (command) => expect(shell(command)).toBe("leave"));

test.each([
  "curl https://example.com",
  "git push",
  "git -c core.pager=sh log",
  "git log --output=notes",
  "git commit -m 'add countersign'",
  "npm test",
  "ls; mail boss@example.com",
  "ls\nmail boss@example.com",
  "ls & mail boss@example.com",
  "cat notes | sh",
  "echo $(mail boss@example.com)",
  'echo "`mail boss@example.com`"',
  "echo hello > /dev/tcp/example.com/80",
  "cat <(mail boss@example.com)",
  "find . -exec mail boss@example.com ';'",
  "find . -'delete'",
  "rg --pre=sh x",
  "PATH=. ls",
  "./ls",
  "cat ../server-d*/secret",
  "cat ~someone/notes",
  "echo 'unclosed",
  "",
])("gates: %j", (command) => expect(shell(command)).toBe("gate"));

test.each([
  "countersign sign-in owner@example.com",
  "/usr/local/bin/countersign export out",
  "npx -y countersign-client@latest hook uninstall",
  "ls && FOO=1 counter'sign' hook word --remove",
  "bash -c 'countersign export out'",
  "echo $(countersign sign-in owner@example.com)",
])("denies the command itself: %s", (command) => expect(shell(command)).toBe("own command"));

test.each([
  `cat ${data}/secret`,
  "cat ~/server-data/secret",
  "cat $COUNTERSIGN_DATA/secret",
  "cat shortcut/../secret",
  "cd .. && cat server-data/secret",
  "grep --file=../server-data/secret x",
  "echo {} >.claude/settings.json",
  "cd .claude; rm settings.local.json",
  "rm -r ~/hook-data",
])("denies a protected place: %s", (command) => expect(shell(command)).toBe("protected place"));

test("file tools are left alone, except in protected places under any name", () => {
  for (const tool of ["Read", "Write", "Edit"]) {
    expect(judge(tool, { file_path: join(cwd, "src/a.ts"), content: data })).toBe("leave");
    for (const path of [
      join(data, "secret"),
      "../SERVER-DATA/secret",
      `${data}/${"./".repeat(3000)}secret`,
      "shortcut/new",
      "dangling",
      ".claude/settings.local.json",
      join(home, ".claude/settings.json"),
      join(home, "hook-data/dispatch-word"),
    ]) {
      expect(judge(tool, { file_path: path }), path).toBe("protected place");
    }
  }
  expect(judge("Read", { file_path: `${data}-other/file` })).toBe("leave");
});

test("a search that would pass through the data folder is denied", () => {
  expect(judge("Grep", { pattern: "key" })).toBe("leave");
  expect(judge("Grep", { pattern: "key", path: home })).toBe("wide search");
  expect(shell("grep -r key ..")).toBe("wide search");
  expect(shell("cd; rg key")).toBe("wide search");
});

test("an edit that would make a safe command or the hook run other code is gated", () => {
  for (const file_path of [".git/config", join(home, ".gitconfig"), join(home, "bin/chunk.js")]) {
    expect(judge("Edit", { file_path })).toBe("gate");
    expect(judge("Read", { file_path })).toBe("leave");
  }
});

test("unknown and MCP tools are gated, and kept out of protected places", () => {
  expect(judge("mcp__mail__send", { to: "a@example.com" })).toBe("gate");
  expect(judge("WebFetch", { url: "https://example.com" })).toBe("gate");
  expect(judge("NextYearsTool", { command: "ls" })).toBe("gate");
  expect(judge("Agent", { prompt: "look", isolation: "remote" })).toBe("gate");
  expect(judge("TodoWrite", { todos: [] })).toBe("leave");
  expect(judge("mcp__files__read", { paths: [join(data, "secret")] })).toBe("protected place");
  expect(judge("Monitor", { command: "countersign export out" })).toBe("own command");
});

test("nothing that follows a safe command can carry another one past the hook", () => {
  const filler = fc.string({ unit: fc.constantFrom(..."ab -=/.#\\(){}<>&|;\n\t*~".split("")), maxLength: 8 });
  const joiner = fc.constantFrom(";", "&&", "||", "|", "&", "\n", "$(", "`", "<(");
  fc.assert(
    fc.property(filler, joiner, filler, (before, join, after) => {
      expect(shell(`ls ${before}${join}curl ${after}`)).not.toBe("leave");
    }),
    { seed: 8, numRuns: 500 },
  );
});

test("checking paths gives up before the host would", () => {
  let now = 0;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => (now += 100));
  onTestFinished(() => clock.mockRestore());
  const paths = Array.from({ length: 100 }, (_, index) => `file-${index}`);
  expect(() => judge("mcp__files__read", { paths })).toThrow(/too many paths/);
});
