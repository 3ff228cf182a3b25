// npm run store-release: keeps a backup and an export of the demo, as this version writes them, for every later
// version to be tested against. The keys in it are made for the purpose and protect nothing.
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { zipSync } from "fflate";
import { backUp } from "@/lib/domain/custody/backup";
import { demoSettings } from "@/lib/domain/demo/demo-folder";
import { tellStory } from "@/lib/domain/demo/tell-story";
import { exportToFolder } from "@/lib/domain/export/export-to-folder";
import { openInstallation } from "@/lib/domain/installation";
import { manualClock } from "@/lib/platform/clock";
import manifest from "@/package.json";

const folder = await mkdtemp(join(tmpdir(), "countersign-"));
const stored = join(folder, "stored");
const clock = manualClock(new Date());
const app = await openInstallation(demoSettings({ COUNTERSIGN_DATA: folder }), clock);
try {
  await tellStory(app, clock);
  await exportToFolder(app, join(stored, "export"));
  await backUp(app, join(stored, "backup"));
  const files: Record<string, Uint8Array> = {};
  for (const entry of await readdir(stored, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files[relative(stored, path)] = await readFile(path);
  }
  await writeFile(`test/releases/${manifest.version}.zip`, zipSync(files, { level: 9 }), { flag: "wx" });
} finally {
  await app.close();
  await rm(folder, { recursive: true });
}
