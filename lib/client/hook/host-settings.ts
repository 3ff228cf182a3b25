import { mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { isRecord } from "@/lib/contract/json";
import { AFTER_A_TOOL } from "./answer-event";
import { readIfThere, replaceFile } from "./hook-folder";
import { followLinks } from "./protected-places";
import { GRACE_SECONDS, type HookOptions } from "./run-hook";

/** Shown while the hook runs, and how its entries are told from the person's own. */
const STATUS = "Checking with Countersign";
const BLOCKING = ["PreToolUse", "UserPromptSubmit"];
const START_SECONDS = 30;

/** Puts the hook into a Claude Code settings file, or with no `hook` takes it out. All else is kept. */
export function writeHostSettings(file: string, hook?: HookOptions & { program: string }): void {
  const settings = readHostSettings(file);
  const hooks = settings.hooks ?? {};
  if (!isRecord(hooks)) throw new Error(`"hooks" in ${file} is not an object. Nothing was changed.`);
  for (const event of [...BLOCKING, ...AFTER_A_TOOL]) {
    const groups = hooks[event] ?? [];
    if (!Array.isArray(groups))
      throw new Error(`"hooks.${event}" in ${file} is not a list. Nothing was changed.`);
    const all = [...groups.flatMap(withoutOurs), ...(hook ? [{ hooks: [entry(event, hook)] }] : [])];
    hooks[event] = all.length > 0 ? all : undefined;
  }
  const target = followLinks(file);
  mkdirSync(dirname(target), { recursive: true });
  const mode = statSync(target, { throwIfNoEntry: false })?.mode ?? 0o644;
  replaceFile(target, `${JSON.stringify({ ...settings, hooks }, null, 2)}\n`, mode);
}

function readHostSettings(file: string): Record<string, unknown> {
  const text = readIfThere(file)?.trim() || "{}";
  try {
    const settings: unknown = JSON.parse(text);
    if (isRecord(settings)) return settings;
  } catch (cause) {
    throw new Error(`${file} is not valid JSON. Nothing was changed.`, { cause });
  }
  throw new Error(`${file} does not hold a JSON object. Nothing was changed.`);
}

function withoutOurs(group: unknown): unknown[] {
  if (!isRecord(group) || !Array.isArray(group.hooks)) return [group];
  const hooks = group.hooks.filter((hook) => !isRecord(hook) || hook.statusMessage !== STATUS);
  return hooks.length > 0 ? [{ ...group, hooks }] : [];
}

function entry(event: string, { program, waitSeconds, wordOnly }: HookOptions & { program: string }): object {
  const mode = wordOnly ? "--word-only" : `--wait ${waitSeconds}`;
  const command = `${quote(process.execPath)} ${quote(program)} hook ${mode}`;
  const timeout = waitSeconds + GRACE_SECONDS + START_SECONDS;
  const common = { type: "command", timeout, statusMessage: STATUS };
  // Hosts that predate `onFailure` still block on exit status 2, say when Node itself has gone.
  return BLOCKING.includes(event)
    ? { ...common, command: `${command} || exit 2`, onFailure: "block" }
    : { ...common, command };
}

function quote(word: string): string {
  return `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
