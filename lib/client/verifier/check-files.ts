import { existsSync, opendirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { EXPORT_FILES, MANIFEST_HEADER } from "@/lib/contract/export-format";
import { openNote } from "@/lib/proof/signed-note";
import type { ExportFolder } from "./export-folder";
import { fault, within } from "./fault";

export function checkAttachments(folder: ExportFolder): void {
  const path = join(folder.path, EXPORT_FILES.attachments);
  if (!existsSync(path)) return;
  const listing = opendirSync(path);
  try {
    for (let file; (file = listing.readSync());) {
      // File managers leave files of their own in a folder, and no payload can name one.
      if (!/^[0-9a-f]{64}$/.test(file.name)) continue;
      const name = `${EXPORT_FILES.attachments}/${file.name}`;
      if (folder.sha256(name) !== file.name) fault(`${name}: The attachment is not the one that was hashed.`);
    }
  } finally {
    listing.closeSync();
  }
}

/**
 * Covers what the Record does not, such as a title or the README, against any change since the export was made.
 * Returns what else is in the folder. That is no fault, since an auditor may keep their own notes there.
 */
export function checkManifest(folder: ExportFolder, verifierKey: string): string[] {
  const note = folder.text(EXPORT_FILES.manifest);
  const text = within(EXPORT_FILES.manifest, () => openNote(note, [verifierKey]));
  const [header, ...lines] = text.slice(0, -1).split("\n");
  if (header !== MANIFEST_HEADER) fault(`${EXPORT_FILES.manifest}: It is not the manifest of an export.`);
  const known = new Set<string>([EXPORT_FILES.manifest, EXPORT_FILES.attachments]);
  for (const line of lines) {
    const [, sum, name] = /^([0-9a-f]{64}) {2}((?:[\w-]+\/)?\w[\w.-]*)$/.exec(line) ?? [];
    if (!name) fault(`${EXPORT_FILES.manifest}: It has a line that names no file of an export.`);
    if (folder.sha256(name) !== sum) fault(`${name} has changed since it was exported.`);
    known.add(name.split("/")[0]!);
  }
  return readdirSync(folder.path)
    .filter((name) => !known.has(name) && !name.startsWith("."))
    .sort();
}
