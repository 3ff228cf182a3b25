// Runs before anything is installed, so it uses only Node's own modules.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

/**
 * Runs a program, and exits if it fails. Its output goes to standard error, clear of the command that follows.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export function run(program, args, env = {}) {
  const PATH = resolve("node_modules", ".bin") + delimiter + process.env.PATH;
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
function fingerprint(paths) {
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
 * Makes a folder, unless the stamp in it shows that it was made, to the end, from these same inputs.
 * @param {string} output
 * @param {string[]} inputs
 * @param {() => void | Promise<void>} work
 */
export async function make(output, inputs, work) {
  const stamp = join(output, ".made-from");
  const wanted = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  rmSync(stamp, { force: true });
  await work();
  writeFileSync(stamp, wanted);
}

/** Whether npm's own record of node_modules has every package at the version in the lockfile. */
export function isInstalled() {
  if (!existsSync("node_modules/.package-lock.json")) return false;
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(([path, wanted]) =>
    installed[path] ? installed[path].version === wanted.version : path === "" || wanted.optional,
  );
}

/**
 * @param {string} lockfile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function packagesIn(lockfile) {
  // oxlint-disable-next-line typescript/no-unsafe-return, typescript/no-unsafe-member-access -- npm wrote it
  return JSON.parse(readFileSync(lockfile, "utf8")).packages;
}
