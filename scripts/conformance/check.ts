/** `run` throws to fail. */
export type Check = { name: string; run: () => void | Promise<void> };

/** Turns a folder of vectors into checks, and throws if a file it needs is missing. */
export type CheckSet = (folder: string) => Check[] | Promise<Check[]>;
