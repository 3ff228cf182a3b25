import { existsSync } from "node:fs";
import { basename } from "node:path";
import type { ProtectedPlaces } from "./protected-places";
import { readSafeCommands } from "./safe-commands";

export type Judgement = "leave" | "gate" | "protected place" | "wide search" | "own command";

const OWN_COMMAND = /^countersign(-client)?(@.*|\.\w+)?$/i;
/** Programs and keywords whose arguments name another program. */
const LAUNCHERS = new Set(
  "! { bash bun bunx command do doas else env eval exec if nice node nohup npm npx pnpm sh sudo then time timeout while xargs yarn zsh".split(
    " ",
  ),
);
const MOST_FOLDERS = 16;
const MOST_WORDS = 2000;

export function judgeCommand(line: string, cwd: string, places: ProtectedPlaces): Judgement {
  const safe = readSafeCommands(line);
  const commands = safe ?? roughlySplit(line);
  if (!safe && commands.some(runsCountersign)) return "own command";

  // A `cd` may fail or be skipped, so every folder it could leave the shell in stays possible.
  let folders = [cwd];
  let words = 0;
  for (const [program = "", ...args] of commands) {
    words += (args.length + 1) * folders.length;
    if (words > MOST_WORDS || folders.length > MOST_FOLDERS) return "gate";
    const paths = [program, ...args].flatMap(pathsIn);
    for (const folder of folders) {
      if ([".", ...paths].some((path) => places.covers(path, folder))) return "protected place";
      const roots = searchRoots(program, args, (path) => existsSync(places.locate(path, folder)));
      if (roots.some((root) => places.holdsSecrets(root, folder))) return "wide search";
    }
    if (program === "cd")
      folders = folders.flatMap((folder) => [folder, places.locate(args[0] ?? "~", folder)]);
  }
  return safe ? "leave" : "gate";
}

/** Good enough to find what must be denied outright. What it misses still waits for a person. */
function roughlySplit(line: string): string[][] {
  return line
    .replace(/["'\\]/g, "")
    .split(/[;|&()`\n]/)
    .map((command) => command.split(/[\s<>]+/).filter(Boolean));
}

function runsCountersign(words: string[]): boolean {
  const [program = "", ...args] = words.filter((word) => !/^\w+=/.test(word));
  const launched = LAUNCHERS.has(basename(program)) ? args : [];
  return [program, ...launched].some((word) => OWN_COMMAND.test(basename(word)));
}

/** A word, and the value in it if it is an option such as `--file=x` or `-fx`. */
function pathsIn(word: string): string[] {
  return [...new Set([word, word.slice(word.indexOf("=") + 1), word.replace(/^-[a-zA-Z]/, "")])];
}

/** The folders whose every file a command would read. */
function searchRoots(program: string, args: string[], exists: (path: string) => boolean): string[] {
  const recursive = args.some((word) => /^-(?!-).*[rRd]|^--(rec|der|dir)/.test(word));
  if (program !== "rg" && program !== "diff" && !(program === "grep" && recursive)) return [];
  const operands = args.filter((word) => !word.startsWith("-"));
  const namesAPlace = operands.length > 1 && exists(operands.at(-1) ?? "");
  return namesAPlace ? operands : [".", ...operands];
}
