#!/usr/bin/env node
// The client package's command. Each part is loaded only when it is called.
import { fileURLToPath } from "node:url";

const USAGE = `Usage: countersign-client <command>

Commands:
  hook      gate Claude Code's tools (see: hook --help)
  verify    check an export (see: verify --help)`;

const [command, ...args] = process.argv.slice(2);

if (command === "hook") {
  const { hookCommand } = await import("./hook/hook-command");
  await hookCommand(args, fileURLToPath(new URL("hook.cjs", import.meta.url)));
} else if (command === "verify") {
  const { verifyCommand } = await import("./verifier/verify-command");
  process.exitCode = verifyCommand(args);
} else if (command === "--help" || command === "-h") {
  console.log(USAGE);
} else {
  console.error(USAGE);
  process.exitCode = 2;
}
