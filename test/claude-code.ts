import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll } from "vitest";
import { clientFile } from "@/lib/platform/client-package";
import { temporaryFolder } from "./temporary-folder";

/** Copies the built hook to a folder with an awkward name, and returns a maker of throw-away Claude Code homes. */
export function prepareClaudeCode() {
  const built = realpathSync(mkdtempSync(join(tmpdir(), "countersign hook's code-")));
  const program = join(built, "hook.cjs");
  beforeAll(() => cpSync(clientFile("package"), built, { recursive: true }));
  afterAll(() => rmSync(built, { recursive: true }));
  return (settings: Record<string, string> = {}) => playHost(program, settings);
}

/** Calls the hook as Claude Code does: a process for each event, with JSON on standard input. */
export function playHost(program: string, settings: Record<string, string>) {
  const home = realpathSync(temporaryFolder());
  const cwd = join(home, "project");
  mkdirSync(cwd);
  const env: Record<string, string | undefined> = { PATH: process.env.PATH, HOME: home, ...settings };

  async function run(file: string, args: string[], input = "") {
    const child = spawn(file, args, { cwd, env });
    child.stdin.on("error", () => {}).end(input);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    return { stdout, stderr, status };
  }
  const hook = (args: string[], input = "") => run(process.execPath, [program, "hook", ...args], input);
  const event = (name: string, fields: object) =>
    JSON.stringify({ hook_event_name: name, session_id: "session-1", cwd, ...fields });

  /** The reason for a denial, or null when the hook leaves the decision to the host. */
  async function beforeTool(tool_name: string, tool_input: object, args = ["--wait", "0"], fields = {}) {
    const call = { tool_name, tool_input, tool_use_id: randomUUID(), ...fields };
    return denialIn(await hook(args, event("PreToolUse", call)));
  }

  return { home, cwd, env, run, hook, event, beforeTool };
}

export function denialIn({ stdout, stderr, status }: { stdout: string; stderr: string; status: number }) {
  if (status !== 0) throw new Error(`The hook exited with ${status}: ${stderr}`);
  if (stdout === "") return null;
  const { hookEventName, permissionDecision, permissionDecisionReason } =
    JSON.parse(stdout).hookSpecificOutput;
  if (hookEventName !== "PreToolUse" || permissionDecision !== "deny")
    throw new Error(`Not a denial: ${stdout}`);
  return permissionDecisionReason as string;
}
