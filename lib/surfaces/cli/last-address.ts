// A link that a command prints must point at the server, whose settings that command's shell may not have.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readSettings, type Settings } from "@/lib/platform/settings";

const FILE = "last-address";

export function keepAddress({ dataDir, appUrl }: Settings): void {
  writeFileSync(join(dataDir, FILE), appUrl, { mode: 0o600 });
}

/** Where the environment names no address, it is the one that the server last ran at. */
export function commandSettings(env: NodeJS.ProcessEnv): Settings {
  const settings = readSettings(env);
  const file = join(settings.dataDir, FILE);
  if (env.APP_URL || env.PORT || env.HOST || !existsSync(file)) return settings;
  return readSettings({ ...env, APP_URL: readFileSync(file, "utf8") });
}
