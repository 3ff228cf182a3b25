import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { type Recipe, aptRecipes, foldersOnPath, installProgram } from "@/lib/platform/install-program";
import { OperatorError } from "@/lib/platform/operator-error";
import { defaultDataDir } from "@/lib/platform/settings";

export const OLDEST_MAJOR = 15;
const MAJOR_TO_INSTALL = 17;

/** Where Debian, Red Hat, Homebrew and our own conda-forge install keep one folder per version. */
function versionedFolders(): string[] {
  const homes = ["/usr/lib/postgresql", "/usr", "/opt/homebrew/opt", "/usr/local/opt", condaHome()];
  return homes
    .filter((home) => existsSync(home))
    .flatMap((home) =>
      readdirSync(home)
        .filter((name) => /^(pgsql-|postgresql@)?\d+$/.test(name))
        .map((name) => join(home, name, "bin")),
    );
}

/** Beside the default data folder, not in it: that one is closed to PostgreSQL's user. */
function condaHome(): string {
  return `${defaultDataDir()}-postgresql`;
}

function majorIn(folder: string, program = "postgres"): number {
  const { stdout } = spawnSync(join(folder, program), ["--version"], { encoding: "utf8" });
  return Number(/\) (\d+)/.exec(stdout)?.[1]);
}

function search(major: number | undefined): string | undefined {
  return [...foldersOnPath(), ...versionedFolders()]
    .filter((folder) => existsSync(join(folder, "initdb")) && existsSync(join(folder, "postgres")))
    .map((folder) => ({ folder, found: majorIn(folder) }))
    .filter(({ found }) => (major ? found === major : found >= OLDEST_MAJOR))
    .toSorted((a, b) => b.found - a.found)[0]?.folder;
}

function recipes(): Recipe[] {
  const prefix = join(condaHome(), String(MAJOR_TO_INSTALL));
  const create = ["create", "-y", "-q", "-p", prefix, "--override-channels", "-c", "conda-forge"];
  return [
    ...aptRecipes("postgresql"),
    [["brew", "install", `postgresql@${MAJOR_TO_INSTALL}`]],
    ...["micromamba", "conda"].map((tool): Recipe => [[tool, ...create, `postgresql=${MAJOR_TO_INSTALL}`]]),
  ];
}

/** The folder of PostgreSQL's programs: of the major version that made a cluster, else the newest. */
export async function findPostgres(major?: number): Promise<string> {
  const found = search(major);
  if (found) return found;
  if (!major || search(undefined) === undefined) await installProgram("PostgreSQL", recipes());
  const installed = search(major);
  if (installed) return installed;
  throw new OperatorError(
    major
      ? `The data folder was made by PostgreSQL ${major}, which is not on this machine. Install that version, or add its programs to PATH.`
      : `Countersign needs PostgreSQL ${OLDEST_MAJOR} or later. Add its programs to PATH, or set DATABASE_URL.`,
  );
}

/** A client program such as `pg_dump`: the oldest that can serve `major`, whose output that server is sure to read. */
export function findProgram(name: string, major: number): string {
  const [best] = [...foldersOnPath(), ...versionedFolders()]
    .filter((folder) => existsSync(join(folder, name)))
    .map((folder) => ({ folder, found: majorIn(folder, name) }))
    .filter(({ found }) => found >= major)
    .toSorted((a, b) => a.found - b.found);
  if (best) return join(best.folder, name);
  throw new OperatorError(
    `This needs ${name} from PostgreSQL ${major}. Install it, or add its folder to PATH.`,
  );
}
