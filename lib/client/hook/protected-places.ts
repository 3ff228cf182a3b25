import { existsSync, readlinkSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, resolve, sep } from "node:path";
import envPaths from "env-paths";
import { type Environment, HookFolder } from "./hook-folder";

const HOST_SETTINGS = /[\\/](\.claude[\\/]settings(\.local)?\.json|managed-settings(\.json|\.d([\\/].*)?))$/;
const GIT_SETTINGS = /[\\/](\.git([\\/]|$)|\.gitconfig$|\.config[\\/]git[\\/])/;
const LONGEST_PATH = 4096;
const MOST_LINKS = 40;
const LOOK_UP_MS = 3000;

/** The places where an agent could switch the hook off or act as the server, under any of their names. */
export class ProtectedPlaces {
  private readonly giveUpAt = Date.now() + LOOK_UP_MS;
  private readonly secretFolders: string[];
  private readonly foldersInUse: string[];
  private readonly ownFiles: string[];

  /** `program` is the file that the hook runs from. */
  constructor(
    private readonly env: Environment,
    private readonly cwd: string,
    private readonly program: string,
  ) {
    const serverData = [
      env.COUNTERSIGN_DATA,
      "/var/lib/countersign",
      envPaths("countersign", { suffix: "" }).data,
    ];
    const secret = [new HookFolder(env).path, ...serverData];
    this.secretFolders = this.namesOfAll(secret);
    this.foldersInUse = this.namesOfAll(
      secret.filter((folder) => folder && existsSync(resolve(cwd, folder))),
    );
    const settingsFolders = [hostFolder(env), join(env.CLAUDE_PROJECT_DIR || cwd, ".claude")];
    this.ownFiles = this.namesOfAll(
      settingsFolders.flatMap((folder) => [
        join(folder, "settings.json"),
        join(folder, "settings.local.json"),
      ]),
    );
  }

  covers(path: string, from = this.cwd): boolean {
    return this.namesOf(path, from).some(
      (name) =>
        HOST_SETTINGS.test(name) ||
        this.ownFiles.includes(name) ||
        this.secretFolders.some((folder) => isWithin(name, folder)),
    );
  }

  /** A search through everything under `path` would read a key. */
  holdsSecrets(path: string, from = this.cwd): boolean {
    const roots = this.namesOf(path, from);
    return this.foldersInUse.some((folder) => roots.some((root) => isWithin(folder, root)));
  }

  /** Changing this file changes what the hook, or a command that it leaves alone, would run. */
  steersPrograms(path: string): boolean {
    const ownCode = fold(dirname(followLinks(resolve(this.program))));
    return this.namesOf(path, this.cwd).some((name) => GIT_SETTINGS.test(name) || isWithin(name, ownCode));
  }

  /** `path` made absolute, with `~` and variables filled in as a shell would. */
  locate(path: string, from: string): string {
    const filled = path
      .replace(/^file:\/\//, "")
      .replace(/^~(?=$|[\\/])/, () => this.env.HOME || homedir())
      .replace(/\$\{?(\w+)\}?/g, (written, name: string) => this.env[name] ?? written);
    // Not `resolve`: after a link, ".." is the parent of where the link leads.
    return isAbsolute(filled) ? filled : from + sep + filled;
  }

  private namesOf(path: string, from: string): string[] {
    // No timer can interrupt these look-ups, and a late hook lets the tool run.
    if (Date.now() > this.giveUpAt) throw new Error("This call names too many paths to check in time.");
    const written = this.locate(path, from);
    // A host tidies a path before it opens it, and a shell does not.
    const forms = [...new Set([written, resolve(written)])].filter(({ length }) => length <= LONGEST_PATH);
    return [resolve(written), ...forms.map((form) => followLinks(form))].map(fold);
  }

  private namesOfAll(paths: (string | undefined)[]): string[] {
    return [...new Set(paths.flatMap((path) => (path ? this.namesOf(path, this.cwd) : [])))];
  }
}

/** Where Claude Code keeps the settings of a user. */
export function hostFolder(env: Environment): string {
  return env.CLAUDE_CONFIG_DIR || join(env.HOME || homedir(), ".claude");
}

/** Where a read or write of `path` would land, even if the file, or a link's target, is yet to be made. */
export function followLinks(path: string, links = 0): string {
  if (existsSync(path)) return realpathSync.native(path);
  if (dirname(path) === path || links > MOST_LINKS) return path;
  const folder = followLinks(dirname(path), links);
  const file = join(folder, basename(path));
  try {
    return followLinks(resolve(folder, readlinkSync(file)), links + 1);
  } catch {
    return file;
  }
}

// Many file systems ignore case.
function fold(path: string): string {
  return path.toLowerCase();
}

function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}
