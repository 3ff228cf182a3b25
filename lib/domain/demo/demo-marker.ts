import { existsSync } from "node:fs";
import { join } from "node:path";

/** `countersign demo` wipes only a folder that has this file, and `countersign start` serves only one without. */
export const MARKER = "demo.json";

export function isDemoFolder(dataDir: string): boolean {
  return existsSync(join(dataDir, MARKER));
}
