import type { ChildProcess } from "node:child_process";
import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findPostgres } from "./find-postgres";
import { runPostgres } from "./run-postgres";

const SERVER_SETTINGS = {
  listen_addresses: "",
  // Relative to the cluster, so that neither the length of its path nor the characters in it matter.
  unix_socket_directories: ".",
  unix_socket_permissions: "0700",
  max_connections: "200",
  shared_buffers: "256MB",
  max_wal_size: "2GB",
  checkpoint_timeout: "15min",
  random_page_cost: "1.1",
  jit: "off",
  timezone: "UTC",
  log_timezone: "UTC",
  log_checkpoints: "off",
  // Statements and the details of errors quote people's data, which must stay erasable.
  log_error_verbosity: "terse",
  log_min_error_statement: "panic",
};

const readOrEmpty = (path: string): Promise<string> => readFile(path, "utf8").catch(() => "");

async function recordedPid(cluster: string): Promise<number | undefined> {
  return Number.parseInt(await readOrEmpty(join(cluster, "postmaster.pid")), 10) || undefined;
}

/** A killed server's id may live on as a zombie, or pass to another program or another cluster's server. */
async function isLiveServer(cluster: string, pid: number): Promise<boolean> {
  try {
    process.kill(pid, 0);
  } catch {
    return false;
  }
  if (process.platform !== "linux") return true;
  if (!/^\d+ \(postgres\) [^ZX]/.test(await readOrEmpty(`/proc/${pid}/stat`))) return false;
  // Root in a container may not be allowed to see where another account's process works.
  const workingFolder = await stat(`/proc/${pid}/cwd`).catch(() => undefined);
  return !workingFolder || workingFolder.ino === (await stat(cluster)).ino;
}

/** Starts a server unless one is running. PostgreSQL's own lock file settles a race between two starts. */
export async function startServer(cluster: string): Promise<ChildProcess | undefined> {
  const pid = await recordedPid(cluster);
  if (pid && (await isLiveServer(cluster, pid))) return undefined;
  const programs = await findPostgres(Number(await readFile(join(cluster, "PG_VERSION"), "utf8")));
  const args = Object.entries(SERVER_SETTINGS).flatMap(([name, value]) => ["-c", `${name}=${value}`]);
  // PostgreSQL treats a lock that names this id as stale. Deleting the lock ourselves could delete a rival's.
  const server = runPostgres(
    join(programs, "postgres"),
    cluster,
    args,
    pid ? { PG_GRANDPARENT_PID: `${pid}` } : {},
  );
  server.stdin?.destroy();
  server.unref();
  return server;
}

/** Asks for a fast, clean shutdown and waits for it. */
export async function stopServer(cluster: string): Promise<void> {
  const pid = await recordedPid(cluster);
  if (!pid || !(await isLiveServer(cluster, pid))) return;
  process.kill(pid, "SIGINT");
  while ((await recordedPid(cluster)) === pid && (await isLiveServer(cluster, pid))) await sleep(20);
}
