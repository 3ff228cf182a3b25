import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import { Countersign } from "../countersign";
import { hashDispatchWord } from "../dispatch-word";
import { WORD_FILE } from "./hear-word";
import { HookFolder } from "./hook-folder";
import { writeHostSettings } from "./host-settings";
import { followLinks, hostFolder } from "./protected-places";
import type { HookOptions } from "./run-hook";
import { readConnection, saveConnection } from "./saved-connection";

/** Each step returns what to tell the person. */
export async function installHook(options: HookOptions, forUser: boolean, program: string): Promise<string> {
  const folder = new HookFolder(process.env);
  if (options.wordOnly) {
    if (!folder.read(WORD_FILE)) throw new Error("Set the dispatch word first, with: hook word");
  } else {
    const connection = readConnection(process.env, folder);
    const tried = await new Countersign({ ...connection, retrySeconds: 0 }).list({ limit: 1 });
    if (!tried.ok && tried.code === "unauthenticated")
      throw new Error(`${tried.message} Nothing was changed.`);
    if (!tried.ok) console.error(`${tried.message} Until it does, the hook denies every call that it gates.`);
    saveConnection(connection, folder);
  }
  const file = settingsFile(forUser);
  writeHostSettings(file, { ...options, program: followLinks(resolve(program)) });
  return `The hook is in ${file}. Restart Claude Code to use it.`;
}

export function uninstallHook(forUser: boolean): string {
  const file = settingsFile(forUser);
  writeHostSettings(file);
  return `The hook is no longer in ${file}.`;
}

export async function setWord(): Promise<string> {
  const hash = hashDispatchWord(await readUnseen("Dispatch word (not shown): "));
  new HookFolder(process.env).write(WORD_FILE, hash);
  return "The dispatch word is set. A gated tool now runs only if your latest message holds it.";
}

export function removeWord(): string {
  new HookFolder(process.env).remove(WORD_FILE);
  return "The dispatch word is removed.";
}

/** The project's local file, since the hook's command names paths on this machine. */
function settingsFile(forUser: boolean): string {
  return forUser ? join(hostFolder(process.env), "settings.json") : resolve(".claude", "settings.local.json");
}

async function readUnseen(question: string): Promise<string> {
  const terminal = process.stdin.isTTY;
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const lines = createInterface({ input: process.stdin, output: nowhere, terminal });
  if (terminal) process.stderr.write(question);
  const first = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (terminal) process.stderr.write("\n");
  return first.done ? "" : first.value;
}
