import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runSql } from "@/test/database";
import { temporaryFolder } from "@/test/temporary-folder";
import { joinPrivateCluster } from "./private-cluster";

const lockFile = (dataDir: string) => join(dataDir, "postgres", "postmaster.pid");
const serverPid = (dataDir: string) => Number.parseInt(readFileSync(lockFile(dataDir), "utf8"), 10);
const isRunning = (dataDir: string) => existsSync(lockFile(dataDir));

async function joinHere(dataDir: string) {
  const cluster = await joinPrivateCluster(dataDir);
  onTestFinished(() => cluster.leave());
  return cluster;
}

async function joinElsewhere(dataDir: string) {
  const child = spawn(process.execPath, ["--import=tsx", "test/database-user.ts", dataDir], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const [line] = await once(child.stdout, "data");
  return {
    url: String(line).trim(),
    leave: () => (child.stdin.end(), exited),
    kill: () => (child.kill("SIGKILL"), exited),
  };
}

test("a deep, oddly named folder inside a private one works, durably, and stays private", async () => {
  const parent = temporaryFolder();
  const dataDir = join(parent, 'it\'s a "name", 100% & é', "long".repeat(40));
  const cluster = await joinHere(dataDir);
  const [settings] = await runSql(
    cluster.url,
    `SELECT current_setting('fsync') AS fsync, current_setting('synchronous_commit') AS commit,
            current_setting('listen_addresses') AS tcp, lower('É') AS lowered`,
  );
  expect(settings).toEqual({ fsync: "on", commit: "on", tcp: "", lowered: "é" });
  for (const folder of [parent, dataDir, join(dataDir, "postgres")]) {
    expect(statSync(folder).mode & 0o777).toBe(0o700);
  }
  await cluster.leave();
  expect(isRunning(dataDir)).toBe(false);
});

test("first starts at once share one server, and only the last one out stops it", async () => {
  const dataDir = temporaryFolder();
  const [first, ...others] = await Promise.all([1, 2, 3].map(() => joinElsewhere(dataDir)));
  const pid = serverPid(dataDir);
  expect(readdirSync(dataDir).toSorted()).toEqual(["postgres", "postgres.log"]);
  expect(await first!.leave()).toEqual([0, null]);
  expect(await runSql(others[0]!.url, "SELECT 1 AS one")).toEqual([{ one: 1 }]);
  expect(serverPid(dataDir)).toBe(pid);
  await Promise.all(others.map((other) => other.leave()));
  expect(isRunning(dataDir)).toBe(false);
});

test("nobody who has joined loses the server, however joins and leaves interleave", async () => {
  const dataDir = temporaryFolder();
  const setUp = await joinHere(dataDir);
  await runSql(setUp.url, "CREATE TABLE visits ()");
  const visitOften = async () => {
    for (let visit = 0; visit < 4; visit++) {
      const cluster = await joinPrivateCluster(dataDir);
      await runSql(cluster.url, "INSERT INTO visits DEFAULT VALUES").finally(() => cluster.leave());
    }
  };
  await Promise.all([setUp.leave(), visitOften(), visitOften(), visitOften()]);
  expect(isRunning(dataDir)).toBe(false);
  expect(await runSql((await joinHere(dataDir)).url, "SELECT FROM visits")).toHaveLength(12);
});

test("a server that outlived kill -9 is adopted, and stopped in the end", async () => {
  const dataDir = temporaryFolder();
  await (await joinElsewhere(dataDir)).kill();
  const pid = serverPid(dataDir);
  const cluster = await joinHere(dataDir);
  expect(serverPid(dataDir)).toBe(pid);
  await cluster.leave();
  expect(isRunning(dataDir)).toBe(false);
});

test("after kill -9 of everything, what was committed is there, even if the old id is in use again", async () => {
  const dataDir = temporaryFolder();
  const before = await joinElsewhere(dataDir);
  await runSql(before.url, "CREATE TABLE kept AS SELECT 42 AS n");
  await before.kill();
  process.kill(serverPid(dataDir), "SIGKILL");

  const { uid } = statSync(lockFile(dataDir));
  const stranger = spawn("sleep", ["60"], { uid, cwd: "/" });
  onTestFinished(() => void stranger.kill());
  for (const file of [lockFile(dataDir), join(dataDir, "postgres", ".s.PGSQL.5432.lock")]) {
    writeFileSync(file, readFileSync(file, "utf8").replace(/^\d+/, `${stranger.pid}`));
  }
  const after = await joinHere(dataDir);
  expect(await runSql(after.url, "SELECT n FROM kept")).toEqual([{ n: 42 }]);
  await after.leave();
  expect(stranger.signalCode).toBeNull();
});

test("a server that is killed under a running process comes back", async () => {
  const dataDir = temporaryFolder();
  const { url } = await joinHere(dataDir);
  const pid = serverPid(dataDir);
  process.kill(pid, "SIGKILL");
  await expect.poll(() => serverPid(dataDir)).not.toBe(pid);
  await expect.poll(() => runSql(url, "SELECT 1 AS one")).toEqual([{ one: 1 }]);
});

test("a cluster stays on the major version that made it", async () => {
  const dataDir = temporaryFolder();
  mkdirSync(join(dataDir, "postgres"));
  writeFileSync(join(dataDir, "postgres", "PG_VERSION"), "99\n");
  await expect(joinPrivateCluster(dataDir)).rejects.toThrow("was made by PostgreSQL 99");
});

test("a server that cannot start is reported in one line, in its own words", async () => {
  const dataDir = temporaryFolder();
  await (await joinHere(dataDir)).leave();
  appendFileSync(join(dataDir, "postgres", "postgresql.conf"), "no_such_setting = 1\n");
  await expect(joinPrivateCluster(dataDir)).rejects.toThrow(
    /^The private database did not start.*contains errors$/,
  );
});
