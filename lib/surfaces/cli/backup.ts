import { backUp, restore } from "@/lib/domain/custody/backup";
import { noticeRestore } from "@/lib/domain/custody/self-check";
import { readSettings } from "@/lib/platform/settings";
import { withInstallation } from "./with-installation";

export async function backUpTo(folder: string): Promise<void> {
  await withInstallation((app) => backUp(app, folder));
  console.log(`Backed up to ${folder}. It holds the keys, so keep it as safe as the installation itself.`);
}

export async function restoreFrom(folder: string): Promise<void> {
  await restore(readSettings(process.env), folder);
  const parked = await withInstallation(async (app) => {
    await noticeRestore(app);
    return app.db.draft.count({ where: { state: "unknown" } });
  });
  console.log(`Restored, and paused until the owner ends the pause. Drafts that may have left: ${parked}.`);
}
