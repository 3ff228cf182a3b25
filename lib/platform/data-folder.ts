import { access, constants, mkdir, open } from "node:fs/promises";
import { OperatorError } from "./operator-error";

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

/** Makes the data folder, private to its owner, unless it is there already. */
export async function ensureDataFolder(dataDir: string): Promise<void> {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    await access(dataDir, constants.W_OK | constants.X_OK);
  } catch (cause) {
    throw new OperatorError(
      `Cannot write to the data folder ${dataDir} (${errorCode(cause)}). Set COUNTERSIGN_DATA to a folder of your own.`,
      { cause },
    );
  }
}

/** A new name in a folder survives a power cut only once the folder itself is flushed. */
export async function flushFolder(folder: string): Promise<void> {
  const handle = await open(folder, "r");
  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
}
