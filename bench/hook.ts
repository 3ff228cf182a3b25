// What the Claude Code hook adds to a tool that it leaves alone: a whole process, from start to exit.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { clientFile } from "@/lib/platform/client-package";
import { findPackageRoot } from "@/lib/platform/package-root";
import { percentile } from "./harness/measure";

const RUNS = 40;

export async function run(): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), "countersign-bench-"));
  const installed = [clientFile("package/hook.cjs"), "hook"];
  const read = { tool_name: "Read", tool_input: { file_path: join(home, "notes.txt") } };
  const cases: Record<string, [args: string[], event: object]> = {
    "Node doing nothing": [["--eval", ""], {}],
    "before reading a file": [installed, read],
    "before a safe command": [installed, { tool_name: "Bash", tool_input: { command: "git log | head" } }],
    "after either": [installed, { ...read, hook_event_name: "PostToolUse" }],
    "before reading a file, as `countersign hook`": [
      [join(findPackageRoot(), "bin/countersign.js"), "hook"],
      read,
    ],
  };
  const rows = Object.entries(cases).map(([name, [args, event]]) => {
    const times = Array.from({ length: RUNS }, () => timeOnce(args, event, home));
    return [name, { median: percentile(times, 0.5), p95: percentile(times, 0.95) }] as const;
  });
  rmSync(home, { recursive: true });
  console.table(Object.fromEntries(rows));
}

function timeOnce(args: string[], event: object, home: string): number {
  const input = JSON.stringify({ hook_event_name: "PreToolUse", cwd: home, ...event });
  const start = performance.now();
  const said = execFileSync(process.execPath, args, { input, env: { HOME: home, NODE_ENV: "production" } });
  if (said.length > 0) throw new Error(`The hook did not leave the tool alone: ${said.toString()}`);
  return performance.now() - start;
}
