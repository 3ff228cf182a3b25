import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline/promises";
import { OperatorError } from "./operator-error";

type Command = [program: string, ...args: string[]];

/** One way to install a program: commands to run in order. It is usable if its first program is on PATH. */
export type Recipe = [Command, ...Command[]];

export function foldersOnPath(): string[] {
  return (process.env.PATH ?? "").split(delimiter).filter(Boolean);
}

export function findOnPath(program: string): string | undefined {
  return foldersOnPath()
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));
}

export function aptRecipes(debianPackage: string): Recipe[] {
  if (!findOnPath("apt-get")) return [];
  const sudo: Command = process.stdin.isTTY ? ["sudo", "apt-get"] : ["sudo", "-n", "apt-get"];
  const apt: Command = process.getuid?.() === 0 ? ["apt-get"] : sudo;
  return [
    [
      [...apt, "update", "-qq"],
      [...apt, "install", "-y", "-qq", "--no-install-recommends", debianPackage],
    ],
  ];
}

/** Tries each usable recipe until one works, saying what it runs, and asking first on a terminal. */
export async function installProgram(name: string, recipes: Recipe[]): Promise<void> {
  for (const recipe of recipes.filter(([[program]]) => findOnPath(program))) {
    const commands = recipe.map((command) => command.join(" ")).join(" && ");
    process.stderr.write(`${name} is missing. It can be installed with: ${commands}\n`);
    if (process.stdin.isTTY && !(await confirm("Run that now? [Y/n] "))) continue;
    if (recipe.every(succeeds)) return;
  }
  throw new OperatorError(`${name} is missing and was not installed. Install it, then try again.`);
}

function succeeds([program, ...args]: Command): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(program, args, { stdio: ["inherit", 2, 2], env }).status === 0;
}

async function confirm(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    return /^(y|yes|)$/i.test((await terminal.question(question)).trim());
  } finally {
    terminal.close();
  }
}
