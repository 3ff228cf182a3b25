import type { Environment, HookFolder } from "./hook-folder";

type Address = { url: string; key: string };

const FILE = "connection.json";

/** The environment's server and key, else those that `hook install` saved. A saved key goes only to its own server. */
export function readConnection(env: Environment, folder: HookFolder): Address {
  const given = { url: env.COUNTERSIGN_URL ?? "", key: env.COUNTERSIGN_KEY ?? "" };
  if (given.key) return given;
  const saved = JSON.parse(folder.read(FILE) ?? JSON.stringify(given)) as Address;
  return !given.url || given.url === saved.url ? saved : given;
}

export function saveConnection(address: Address, folder: HookFolder): void {
  folder.write(FILE, JSON.stringify(address));
}
