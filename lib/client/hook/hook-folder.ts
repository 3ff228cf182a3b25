// What the hook keeps between its runs: a small file for each thing, so that runs side by side never clash.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import envPaths from "env-paths";
import { sha256Hex } from "@/lib/proof/digest";

export type Environment = Readonly<Record<string, string | undefined>>;

/** `waiting`: a draft's id by its call. `running`: a draft's id by its tool use. `said`: a prompt's id by session. */
type Shelf = "waiting" | "running" | "said";

const KEEP_MS = 30 * 24 * 60 * 60 * 1000;

export class HookFolder {
  readonly path: string;

  constructor(env: Environment) {
    this.path = resolve(env.COUNTERSIGN_HOOK_DATA || envPaths("countersign-hook", { suffix: "" }).data);
  }

  read(name: string): string | undefined {
    return readIfThere(join(this.path, name));
  }

  write(name: string, text: string): void {
    const file = join(this.path, name);
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    replaceFile(file, text, 0o600);
  }

  remove(name: string): void {
    rmSync(join(this.path, name), { force: true });
  }

  /** Clears away notes that nothing came back for. */
  sweep(): void {
    const notes = join(this.path, "notes");
    for (const name of statSync(notes, { throwIfNoEntry: false }) ? readdirSync(notes) : []) {
      const written = statSync(join(notes, name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
      if (Date.now() - written > KEEP_MS) this.remove(join("notes", name));
    }
  }
}

export function noteName(shelf: Shelf, key: string): string {
  return join("notes", `${shelf}-${sha256Hex(key)}`);
}

export function readIfThere(file: string): string | undefined {
  try {
    return readFileSync(file, "utf8");
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code === "ENOENT") return undefined;
    throw error;
  }
}

/** A reader sees the old text or the new, never half of either. */
export function replaceFile(file: string, text: string, mode: number): void {
  const draft = `${file}.${process.pid}.tmp`;
  writeFileSync(draft, text, { mode });
  renameSync(draft, file);
}
