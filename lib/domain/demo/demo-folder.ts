import { existsSync } from "node:fs";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { HOUR } from "@/lib/contract/duration";
import { manualClock } from "@/lib/platform/clock";
import { ensureDataFolder } from "@/lib/platform/data-folder";
import { joinPrivateCluster } from "@/lib/platform/database/private-cluster";
import { OperatorError } from "@/lib/platform/operator-error";
import { findPackageRoot } from "@/lib/platform/package-root";
import { defaultDataDir, readSettings, type Settings } from "@/lib/platform/settings";
import { openInstallation } from "../installation";
import { isDemoFolder, MARKER } from "./demo-marker";
import { tellStory } from "./tell-story";

/** Well inside the time that the waiting drafts have, and long enough to come back to after lunch. */
const FRESH_FOR = 12 * HOUR;

const made = z.object({ at: z.coerce.date(), schema: z.string(), keys: z.record(z.string(), z.string()) });

/** Of the environment, only where to listen and where to keep its folder: never a database or a mail server. */
export function demoSettings({ PORT, HOST, APP_URL, COUNTERSIGN_DATA }: NodeJS.Dict<string>): Settings {
  const folder = COUNTERSIGN_DATA ? join(COUNTERSIGN_DATA, "demo") : `${defaultDataDir()}-demo`;
  return { ...readSettings({ PORT, HOST, APP_URL, COUNTERSIGN_DATA: folder }), demo: true };
}

/** Makes the demo, unless a fresh one is there or another process is serving it. Answers its agents' keys. */
export async function prepareDemo(settings: Settings, now: Date): Promise<Record<string, string>> {
  const { dataDir } = settings;
  const marker = join(dataDir, MARKER);
  await ensureDataFolder(dataDir);
  if (!isDemoFolder(dataDir) && (await readdir(dataDir)).length > 0) {
    throw new OperatorError(
      `${dataDir} holds something other than a demo. Set COUNTERSIGN_DATA to another folder.`,
    );
  }
  const schema = (await readdir(join(findPackageRoot(), "prisma", "migrations"))).join();
  const last = await readMarker(marker);
  if (last?.schema === schema && Math.abs(now.getTime() - last.at.getTime()) < FRESH_FOR) return last.keys;
  if (await isInUse(dataDir))
    throw new OperatorError(`Another process is using the demo in ${dataDir}. Stop it first.`);

  // The marker goes in first and stays, so that a build which is cut short is known for a demo and made again.
  await writeFile(marker, "", { mode: 0o600 });
  for (const name of await readdir(dataDir))
    if (name !== MARKER) await rm(join(dataDir, name), { recursive: true });
  const clock = manualClock(now);
  const app = await openInstallation(settings, clock);
  const keys = await tellStory(app, clock).finally(() => app.close());
  await writeFile(marker, JSON.stringify({ at: now, schema, keys }));
  return keys;
}

async function readMarker(path: string): Promise<z.infer<typeof made> | undefined> {
  try {
    return made.parse(JSON.parse(await readFile(path, "utf8")));
  } catch {
    return undefined;
  }
}

/** Joining and leaving stops a database that outlived a killed demo, and leaves one that is in use running. */
async function isInUse(dataDir: string): Promise<boolean> {
  const isRunning = (): boolean => existsSync(join(dataDir, "postgres", "postmaster.pid"));
  if (isRunning()) await (await joinPrivateCluster(dataDir)).leave();
  return isRunning();
}
