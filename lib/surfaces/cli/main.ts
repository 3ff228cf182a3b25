import { Argument, Command, Option } from "commander";
import { OperatorError } from "@/lib/platform/operator-error";
import type { ImportOptions } from "./import";

// Each command's code is loaded only when it is called, so that a quick one stays quick.
const program = new Command("countersign").description("A self-hosted approval gate for AI agents");

program
  .command("start")
  .description("serve the pages, the API and the worker")
  .option("--no-worker", "leave sending and timed work to a separate worker")
  .addOption(new Option("--dev", "compile pages on demand").hideHelp())
  .action(async (options: { dev?: boolean; worker: boolean }) => (await import("./start")).start(options));

program
  .command("worker")
  .description("send what is cleared and do the timed work, with no pages or API")
  .option("--health-port <port>", "answer health checks and metrics there")
  .action(async (options: { healthPort?: string }) => (await import("./worker")).work(options));

program
  .command("doctor")
  .description("check the installation, and say how to put right what is wrong")
  .action(async () => (await import("./doctor")).doctor());

program
  .command("demo")
  .description("serve an invented company, in a data folder of its own")
  .action(async () => (await import("./demo")).demo());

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

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

program
  .command("import")
  .argument("<file>", "a CSV or XLSX file with a row for each person")
  .description("add and update people in the Directory")
  .option("--dry-run", "show what would happen, and change nothing")
  .option("--json", "print the people as JSON, in the company file's form")
  .option("-y, --yes", "do not ask, and accept the proposed kinds")
  .option("--kind <[domain=]kind>", "the kind of new people whose row gives none (repeatable)", repeated)
  .option("--column <column=field>", "what a column holds, by heading or number (repeatable)", repeated)
  .option("--dates <order>", "day-first or month-first")
  .option("--decimal <mark>", "point or comma")
  .option("--encoding <name>", "of a CSV file that is not UTF-8, such as windows-1252")
  .option("--sheet <name>", "the sheet of a workbook to read")
  .action(async (file: string, options: ImportOptions) =>
    (await import("./import")).importFile(file, options),
  );

program
  .command("export")
  .argument("<dir>", "a new or empty folder")
  .description("write everything, in files that can be read and checked without Countersign")
  .action(async (dir: string) => (await import("./export")).exportAll(dir));

program
  .command("verify")
  .argument("[arguments...]")
  .description("check an export, with no server or database (see: verify --help)")
  .helpOption(false)
  .allowUnknownOption()
  .action(async (args: string[]) => {
    process.exitCode = (await import("@/lib/client/verifier/verify-command")).verifyCommand(args);
  });

program
  .command("backup")
  .argument("<dir>", "a new or empty folder")
  .description("copy the database and the keys")
  .action(async (dir: string) => (await import("./backup")).backUpTo(dir));

program
  .command("restore")
  .argument("<dir>", "a backup")
  .description("fill an empty installation from a backup, and pause it")
  .action(async (dir: string) => (await import("./backup")).restoreFrom(dir));

program
  .command("rotate-key")
  .addArgument(new Argument("<key>", "the key to replace").choices(["encryption", "signing"]))
  .description("replace a key, while every server and worker is stopped")
  .action(async (key: "encryption" | "signing") => (await import("./rotate-key")).rotateKey(key));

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
