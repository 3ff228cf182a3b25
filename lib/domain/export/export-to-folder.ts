import { createWriteStream } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { OnProgress } from "@/lib/contract/export-format";
import { claimEmptyFolder } from "@/lib/platform/empty-folder";
import type { Installation } from "../installation";
import { exportFiles } from "./export-files";

const WRITING = { flags: "wx", mode: 0o600, highWaterMark: 1024 * 1024 };

export async function exportToFolder(
  app: Installation,
  folder: string,
  onProgress?: OnProgress,
): Promise<void> {
  await claimEmptyFolder(folder);
  for await (const { path, content } of exportFiles(app, onProgress)) {
    const file = join(folder, path);
    await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    await pipeline(content, createWriteStream(file, WRITING));
  }
}
