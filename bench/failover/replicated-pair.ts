// Two scratch PostgreSQL servers on loopback. The primary acknowledges nothing until the replica has flushed it.
import type { ChildProcess } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { cp, chmod, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CLUSTER_NAME } from "@/lib/platform/database/create-cluster";
import { findPostgres } from "@/lib/platform/database/find-postgres";
import { joinPrivateCluster } from "@/lib/platform/database/private-cluster";
import { lastComplaint, runPostgres } from "@/lib/platform/database/run-postgres";
import { freePort } from "@/test/command";
import { runSql } from "@/test/database";
import { killAll } from "../crash/kill-all";

export type ReplicatedPair = {
  url: string;
  killPrimary(): Promise<void>;
  promoteReplica(): Promise<void>;
  stop(): Promise<void>;
};

export async function startReplicatedPair(folder: string): Promise<ReplicatedPair> {
  const password = randomUUID();
  const urlAt = (port: number): string =>
    `postgresql://${CLUSTER_NAME}:${password}@127.0.0.1:${port}/${CLUSTER_NAME}`;
  const [primaryFolder, replicaFolder] = [join(folder, "postgres"), join(folder, "replica")];
  const made = await joinPrivateCluster(folder);
  await runSql(made.url, `ALTER ROLE ${CLUSTER_NAME} PASSWORD '${password}'`).finally(() => made.leave());
  const rules = ["all", "replication"].map((what) => `host ${what} all 127.0.0.1/32 scram-sha-256\n`);
  await writeFile(join(primaryFolder, "pg_hba.conf"), rules.join(""));
  await cp(primaryFolder, replicaFolder, { recursive: true });
  await chmod(replicaFolder, 0o700);
  await writeFile(join(replicaFolder, "standby.signal"), "");

  const program = join(await findPostgres(), "postgres");
  async function start(cluster: string, port: number, ...settings: string[]): Promise<ChildProcess> {
    const all = [
      `port=${port}`,
      "listen_addresses=127.0.0.1",
      "unix_socket_directories=",
      "max_connections=200",
      ...settings,
    ];
    const server = runPostgres(
      program,
      cluster,
      all.flatMap((setting) => ["-c", setting]),
    );
    while (!(await runSql(urlAt(port), "SELECT").catch(() => undefined))) {
      if (server.exitCode !== null) throw new Error(lastComplaint(cluster));
      await sleep(50);
    }
    return server;
  }

  const port = await freePort();
  const primary = await start(primaryFolder, port, "synchronous_standby_names=*");
  const replicaPort = await freePort();
  let replica = await start(replicaFolder, replicaPort, `primary_conninfo=${urlAt(port)}`);
  const inStep = "SELECT FROM pg_stat_replication WHERE sync_state = 'sync'";
  while ((await runSql(urlAt(port), inStep)).length === 0) await sleep(50);

  return {
    url: urlAt(port),
    async killPrimary() {
      const backends = await runSql(urlAt(port), "SELECT pid FROM pg_stat_activity");
      killAll([primary.pid!, ...backends.map(({ pid }: { pid: number }) => pid)]);
    },
    async promoteReplica() {
      await runSql(urlAt(replicaPort), "SELECT pg_promote()");
      // Taking over the port stands in for a floating address.
      await stop(replica);
      replica = await start(replicaFolder, port);
    },
    async stop() {
      await stop(primary);
      await stop(replica);
    },
  };
}

async function stop(server: ChildProcess): Promise<void> {
  if (server.exitCode !== null || server.signalCode !== null) return;
  server.kill("SIGINT");
  await once(server, "exit");
}
