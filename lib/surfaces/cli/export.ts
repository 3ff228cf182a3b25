import { showProgress } from "@/lib/client/verifier/show-progress";
import { exportToFolder } from "@/lib/domain/export/export-to-folder";
import { withInstallation } from "./with-installation";

export async function exportAll(folder: string): Promise<void> {
  const progress = showProgress("Writing");
  await withInstallation((app) => exportToFolder(app, folder, progress.tell)).finally(() => progress.clear());
  console.log(`Exported to ${folder}. Its README.md explains each file.`);
}
