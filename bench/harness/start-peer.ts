import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { build } from "esbuild";
import { findPackageRoot } from "@/lib/platform/package-root";
import { freePort } from "@/test/command";

export type Peer = { origin: string; server: ChildProcess; stop(): Promise<unknown> };

/** Runs one of bench/peers in a process of its own, bundled as the product's own command is. */
export async function startPeer(name: string, env: Record<string, string>): Promise<Peer> {
  const root = findPackageRoot();
  const outfile = join(root, "dist", `bench-${name}.js`);
  const entryPoints = [join(root, "bench", "peers", `${name}.ts`)];
  await build({ entryPoints, outfile, bundle: true, packages: "external", platform: "node", format: "esm" });
  const PORT = String(await freePort());
  const child = fork(outfile, { env: { ...process.env, ...env, PORT }, execArgv: [] });
  const exited = once(child, "exit");
  await Promise.race([
    once(child, "message"),
    exited.then(() => Promise.reject(new Error(`${name} did not start`))),
  ]);
  return { origin: `http://127.0.0.1:${PORT}`, server: child, stop: () => (child.kill(), exited) };
}
