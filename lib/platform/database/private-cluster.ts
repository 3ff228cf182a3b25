import type { ChildProcess } from "node:child_process";
import { mkdtemp, rm, symlink } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "pg";
import { ensureDataFolder, errorCode } from "@/lib/platform/data-folder";
import { log } from "@/lib/platform/log";
import { OperatorError } from "@/lib/platform/operator-error";
import { restFor } from "../rest-for";
import { startServer, stopServer } from "./control-server";
import { CLUSTER_NAME, ensureCluster } from "./create-cluster";
import { lastComplaint, logFileOf } from "./run-postgres";

export interface PrivateCluster {
  url: string;
  /** Stops the server too, unless another process is using it. */
  leave(): Promise<void>;
}

/** Every process that uses the cluster shares this advisory lock, which ends with it even on kill -9. */
const IN_USE = "hashtext('countersign: cluster in use')";
/** How long a server may stay silent. One that says it is still recovering gets as long as it needs. */
const SILENCE_MS = 30_000;
const CANNOT_CONNECT_NOW = "57P03";
/** A start also fails while a killed server's last processes are on their way out, so it is tried again. */
const MAX_STARTS = 8;
const RESTART_DELAY_MS = 1000;

/** Creates, starts or adopts the PostgreSQL server in the data folder, and restarts it if it dies. */
export async function joinPrivateCluster(dataDir: string): Promise<PrivateCluster> {
  if (process.platform === "win32") {
    throw new OperatorError(
      "On Windows, set DATABASE_URL or use WSL: the private database needs a Unix socket.",
    );
  }
  const cluster = join(dataDir, "postgres");
  await ensureDataFolder(dataDir);
  await ensureCluster(cluster);
  const socketFolder = await shortPathTo(cluster);
  const url = `postgresql://${CLUSTER_NAME}@localhost:5432/${CLUSTER_NAME}?host=${socketFolder}&sslmode=disable`;
  const removeLink = async (): Promise<void> => {
    if (socketFolder !== cluster) await rm(dirname(socketFolder), { recursive: true, force: true });
  };

  const leaving = new AbortController();
  const hold = async (): Promise<Client> => {
    const client = await takeShare(cluster, url);
    return client.once("end", () => {
      if (!leaving.signal.aborted) share = holdAgain();
    });
  };
  const holdAgain = async (): Promise<Client | undefined> => {
    while (await restFor(RESTART_DELAY_MS, leaving.signal)) {
      log.warn("The private database went away; starting it again");
      try {
        return await hold();
      } catch (err) {
        log.error({ err }, "The private database did not start");
      }
    }
    return undefined;
  };
  let share: Promise<Client | undefined> = hold();
  await share.catch(async (error: unknown) => {
    await removeLink();
    throw error;
  });

  return {
    url,
    async leave() {
      if (leaving.signal.aborted) return;
      leaving.abort();
      const client = await share;
      if (client && (await isLastOut(client))) await stopServer(cluster);
      await client?.end();
      await removeLink();
    },
  };
}

/** A socket's path holds about 100 bytes, and goes into a URL: a long or odd one is reached by a link. */
async function shortPathTo(cluster: string): Promise<string> {
  if (/^[\w./-]{1,85}$/.test(cluster)) return cluster;
  const link = join(await mkdtemp("/tmp/countersign-"), "postgres");
  await symlink(cluster, link);
  return link;
}

async function takeShare(cluster: string, url: string): Promise<Client> {
  let deadline = Date.now() + SILENCE_MS;
  let server: ChildProcess | undefined;
  let starts = 0;
  while (Date.now() < deadline) {
    // A lost connection also rejects the call in hand and emits "end", which is where it is dealt with.
    const client = new Client(url).on("error", () => {});
    try {
      await client.connect();
      await client.query(`SELECT pg_advisory_lock_shared(${IN_USE})`);
      return client;
    } catch (cause) {
      await client.end();
      if (errorCode(cause) === CANNOT_CONNECT_NOW) deadline = Date.now() + SILENCE_MS;
      if (!meansNotReady(errorCode(cause))) {
        throw new OperatorError(`Cannot use the private database in ${cluster}: ${String(cause)}`, { cause });
      }
    }
    if (!server || server.exitCode !== null || server.signalCode !== null) {
      if (server) await sleep(starts * 100);
      if (server && starts === MAX_STARTS) break;
      server = await startServer(cluster);
      if (server) {
        starts++;
        deadline = Date.now() + SILENCE_MS;
      }
    }
    await sleep(20);
  }
  throw new OperatorError(
    `The private database did not start (see ${logFileOf(cluster)}): ${lastComplaint(cluster)}`,
  );
}

/** No socket, nobody behind it, a dropped connection, or a server that is starting or stopping. */
function meansNotReady(code: string | undefined): boolean {
  return code === undefined || /^(ENOENT|ECONNREFUSED|ECONNRESET|EPIPE|57P0.)$/.test(code);
}

/**
 * Lets go before trying, so that of two who leave together one always wins. The winner keeps the lock until
 * the server is down, so a newcomer cannot slip in: it waits, loses its connection, and starts a new server.
 */
async function isLastOut(client: Client): Promise<boolean> {
  try {
    await client.query(`SELECT pg_advisory_unlock_shared(${IN_USE})`);
    return (await client.query(`SELECT WHERE pg_try_advisory_lock(${IN_USE})`)).rowCount === 1;
  } catch {
    // The server went away first.
    return false;
  }
}
