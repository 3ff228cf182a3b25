import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { flushFolder } from "@/lib/platform/data-folder";
import { OperatorError } from "@/lib/platform/operator-error";
import { findPostgres } from "./find-postgres";
import { lastComplaint, runPostgres } from "./run-postgres";

/** The name of both the role and the database. */
export const CLUSTER_NAME = "countersign";

const INITDB_OPTIONS = [
  `--username=${CLUSTER_NAME}`,
  // The only way in is a socket inside a folder of mode 0700, so the file system does the authenticating.
  "--auth-local=trust",
  "--auth-host=reject",
  "--encoding=UTF8",
  // Byte order never changes with the C library, so an upgrade of the system cannot corrupt an index.
  "--locale=C",
  `--lc-ctype=${process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8"}`,
  "--data-checksums",
];

/** Builds a cluster aside and renames it into place, so neither a crash nor a rival leaves half of one. */
export async function ensureCluster(cluster: string): Promise<void> {
  const exists = (): boolean => existsSync(join(cluster, "PG_VERSION"));
  if (exists()) return;
  const programs = await findPostgres();
  const draft = await mkdtemp(`${cluster}-new-`);
  try {
    await runToEnd(join(programs, "initdb"), draft, INITDB_OPTIONS);
    const single = ["--single", "-c", "exit_on_error=on", "postgres"];
    await runToEnd(join(programs, "postgres"), draft, single, `CREATE DATABASE ${CLUSTER_NAME}\n`);
    await rename(draft, cluster).catch((cause: unknown) => {
      if (exists()) return;
      throw new OperatorError(`${cluster} is in the way: it is not a database that this user can read.`, {
        cause,
      });
    });
    await flushFolder(dirname(cluster));
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

async function runToEnd(program: string, cluster: string, args: string[], input?: string): Promise<void> {
  const child = runPostgres(program, cluster, args);
  // A program that has closed its input has failed, and its exit code says so.
  child.stdin?.on("error", () => {}).end(input);
  await once(child, "exit");
  if (child.exitCode !== 0) {
    throw new OperatorError(`Could not create the private database: ${lastComplaint(cluster)}`);
  }
}
