import { Command, Option } from "commander";
import { OperatorError } from "@/lib/platform/operator-error";

// Each command's code is loaded only when it is called, so that a quick one stays quick.
const program = new Command("countersign").description("A self-hosted approval gate for AI agents");

program
  .command("start")
  .description("serve the pages, the API and the worker")
  .addOption(new Option("--dev", "compile pages on demand").hideHelp())
  .action(async (options: { dev?: boolean }) => (await import("./start")).start(options));

program
  .command("init")
  .argument("<file>", "a company file")
  .description("set up an empty installation, and print its agents' keys")
  .action(async (file: string) => (await import("./init")).init(file));

program
  .command("sign-in")
  .argument("<email>", "the address of the owner, a director or an auditor")
  .description("print a one-time sign-in link")
  .action(async (email: string) => (await import("./sign-in")).signIn(email));

program
  .command("hook")
  .argument("[arguments...]")
  .description("gate Claude Code's tools (see: hook --help)")
  .helpOption(false)
  .allowUnknownOption()
  .action(async (args: string[]) => (await import("./hook")).hook(args));

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exitCode = 1;
}
// Next leaves timers behind, so the process ends itself, once what it printed has been written.
process.stdout.write("", () => process.exit());
