import { mkdir, readdir } from "node:fs/promises";
import { errorCode } from "./data-folder";
import { OperatorError } from "./operator-error";

/** Makes a private folder to write into. One that is there already must be empty, so nothing is ever overwritten. */
export async function claimEmptyFolder(folder: string): Promise<void> {
  const names = await mkdir(folder, { recursive: true, mode: 0o700 })
    .then(() => readdir(folder))
    .catch((cause: unknown) => {
      throw new OperatorError(`Cannot make the folder ${folder} (${errorCode(cause)}).`, { cause });
    });
  if (names.length > 0) throw new OperatorError(`${folder} is not empty. Name a new or empty folder.`);
}
