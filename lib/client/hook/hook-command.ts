// This runs before every tool call, so it loads little: no argument library, and the rest on demand.
import { parseArgs } from "node:util";
import { messageOf } from "@/lib/contract/wording";
import { runHook } from "./run-hook";

const USAGE = `Usage: countersign hook [command] [options]

Gate Claude Code's tools. With no command, answer one hook event from standard input.

Commands:
  install          add the hook to this project's Claude Code settings
  uninstall        take it out again
  word             set the dispatch word, read from standard input

Options:
  --user           install or uninstall for all of your projects
  --wait SECONDS   how long a call waits for a person before it is denied (default: 20)
  --word-only      use the dispatch word alone, with no server
  --remove         remove the dispatch word

Reads COUNTERSIGN_URL and COUNTERSIGN_KEY.`;

const LONGEST_WAIT = 3600;

/** `countersign hook …`. `program` is the script that was run, which `install` names in the settings. */
export async function hookCommand(args: string[], program: string): Promise<void> {
  try {
    const said = await carryOut(args, program);
    if (said) console.log(said);
  } catch (error) {
    console.error(messageOf(error));
    // Claude Code blocks the tool on 2, and on no other status.
    process.exitCode = 2;
  }
}

async function carryOut(args: string[], program: string): Promise<string | void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      user: { type: "boolean", default: false },
      wait: { type: "string", default: "20" },
      "word-only": { type: "boolean", default: false },
      remove: { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return USAGE;
  const options = { waitSeconds: Number(values.wait), wordOnly: values["word-only"] };
  if (!/^\d+$/.test(values.wait) || options.waitSeconds > LONGEST_WAIT) {
    throw new Error(`--wait takes a whole number of seconds, up to ${LONGEST_WAIT}.`);
  }
  if (positionals.length === 0) return runHook(options, program);

  const { installHook, removeWord, setWord, uninstallHook } = await import("./set-up-hook");
  // A stray argument is not repeated: it may be the dispatch word.
  switch (positionals.join(" ")) {
    case "install":
      return installHook(options, values.user, program);
    case "uninstall":
      return uninstallHook(values.user);
    case "word":
      return values.remove ? removeWord() : setWord();
    default:
      throw new Error(USAGE);
  }
}
