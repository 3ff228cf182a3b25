// Runs before anything is installed, so it uses only Node's own modules.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

process.chdir(join(import.meta.dirname, ".."));

/**
 * Runs a program, and exits if it fails. Its output goes to standard error, clear of the command that follows.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export function run(program, args, env = {}) {
  const PATH = join(process.cwd(), "node_modules", ".bin") + delimiter + process.env.PATH;
  const { status, error } = spawnSync(program, args, {
    stdio: ["inherit", 2, 2],
    env: { ...process.env, PATH, NEXT_TELEMETRY_DISABLED: "1", CHECKPOINT_DISABLE: "1", ...env },
  });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Hashes the names and contents of some files and folders, tests aside.
 * @param {string[]} paths
 */
export function fingerprint(paths) {
  const hash = createHash("sha256");
  /** @param {string} path */
  const add = (path) => {
    if (!existsSync(path) || /\.test\.tsx?$/.test(path)) return;
    if (statSync(path).isFile()) hash.update(`${path}\0`).update(readFileSync(path));
    else for (const name of readdirSync(path).toSorted()) add(join(path, name));
  };
  for (const path of paths) add(path);
  return hash.digest("hex");
}

/**
 * Does a step unless its stamp shows it was done with these inputs. A stamp lives inside what the step makes.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {() => void | Promise<void>} work
 */
export async function step(stamp, inputs, work) {
  const wanted = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  rmSync(stamp, { force: true });
  await work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, wanted);
}
