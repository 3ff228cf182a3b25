import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { chmodSync, closeSync, openSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

interface Account {
  uid: number;
  gid: number;
}

/** PostgreSQL refuses to run as root, so root hands a cluster to its owner, or else to a stand-in. */
function accountFor(cluster: string): Account | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const { uid, gid } = statSync(cluster);
  if (uid !== 0) return { uid, gid };
  const name = spawnSync("id", ["postgres"]).status === 0 ? "postgres" : "nobody";
  const id = (flag: string): number => Number(execFileSync("id", [flag, name], { encoding: "utf8" }));
  const account = { uid: id("-u"), gid: id("-g") };
  execFileSync("chown", ["-R", `${account.uid}:${account.gid}`, cluster]);
  return account;
}

export function logFileOf(cluster: string): string {
  return join(dirname(cluster), "postgres.log");
}

/** PostgreSQL's own last word on why it failed. */
export function lastComplaint(cluster: string): string {
  const lines = readFileSync(logFileOf(cluster), "utf8").trimEnd().split("\n");
  return lines.findLast((line) => /FATAL|PANIC|error:/.test(line)) ?? lines.at(-1)!;
}

/**
 * Runs one of PostgreSQL's programs on a cluster, in its own session so that Ctrl-C reaches only Countersign.
 *
 * The folders above the cluster are usually closed to the account that root hands it to. Rather than open
 * them up, root passes the cluster's folder already open, and the program reaches it through that descriptor.
 */
export function runPostgres(
  program: string,
  cluster: string,
  args: string[],
  env: Record<string, string> = {},
): ChildProcess {
  const account = accountFor(cluster);
  // Many ways of copying a folder open it to others, and PostgreSQL then refuses to start.
  chmodSync(cluster, 0o700);
  const output = openSync(logFileOf(cluster), "a", 0o600);
  const folder = openSync(cluster, "r");
  const PGDATA = account && process.platform === "linux" ? "/proc/self/fd/3" : cluster;
  try {
    return spawn(program, args, {
      ...account,
      cwd: "/",
      detached: true,
      stdio: ["pipe", output, output, folder],
      env: { NODE_ENV: "production", PATH: process.env.PATH, LC_ALL: "C", PGDATA, ...env },
    });
  } finally {
    closeSync(output);
    closeSync(folder);
  }
}
