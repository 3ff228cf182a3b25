// Runs the built `countersign` command, as its users do.
import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findPackageRoot } from "@/lib/platform/package-root";

const BIN = join(findPackageRoot(), "bin", "countersign.js");

export type Env = Record<string, string | undefined>;

/** The caller's own settings must never point a test at a real installation. */
function environment(env: Env): NodeJS.ProcessEnv {
  const unset = { DATABASE_URL: "", SMTP_URL: "", APP_URL: "", HOST: "", PORT: "", METRICS_TOKEN: "" };
  return { ...process.env, ...unset, ...env };
}

/** The browser tests set some. Benchmarks do not. */
const nodeFlags = () => process.env.TEST_NODE_FLAGS?.split(" ") ?? [];

export function runCommand(
  args: string[],
  env: Env,
  bin = BIN,
): Promise<{ code: number; stdout: string; stderr: string }> {
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      [...nodeFlags(), bin, ...args],
      { env: environment(env), maxBuffer: Infinity },
      (error, stdout, stderr) => resolve({ code: error ? Number(error.code ?? 1) : 0, stdout, stderr }),
    );
  });
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export type Running = {
  url: string;
  process: ChildProcess;
  /** Everything that it has printed so far. */
  output(): string;
  /** Resolves with its exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
};

/** Starts `countersign start` (or `demo`) and waits until it is healthy. */
export async function startServer(env: Env, args = ["start"], bin = BIN): Promise<Running> {
  const PORT = env.PORT ?? String(await freePort());
  const child = spawn(process.execPath, [...nodeFlags(), bin, ...args], {
    env: environment({ ...env, PORT }),
  });
  const exited = once(child, "exit");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  const url = `http://127.0.0.1:${PORT}`;
  const isHealthy = () =>
    fetch(`${url}/api/health`).then(
      ({ ok }) => ok,
      () => false,
    );
  while (!(await isHealthy())) {
    if (child.exitCode !== null || child.signalCode) throw new Error(`The server ended:\n${output}`);
    await sleep(50);
  }
  return {
    url,
    process: child,
    output: () => output,
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
