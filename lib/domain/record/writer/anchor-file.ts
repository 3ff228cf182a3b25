// The latest checkpoint, kept beside the key. It also names its own file, so that a copy is known for one.
import { closeSync, fstatSync, openSync, readFileSync, renameSync, writeSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { errorCode } from "@/lib/platform/data-folder";
import { log } from "@/lib/platform/log";
import { newSalt } from "@/lib/proof/salted";

/** Always one sector, written in place: whole or not at all, and too quick to slow a commit. */
const LENGTH = 512;
const RENEW_MS = 10_000;
const SLACK_MS = 5000;
const READS = 3;

const content = z.object({ checkpoint: z.string(), inode: z.number(), writtenAt: z.number() });

/** `copied` means that something other than Countersign put this file here. */
export type Anchored = { checkpoint: string; copied: boolean };

export class AnchorFile {
  private readonly path: string;
  private renewedAt = Number.NEGATIVE_INFINITY;
  private failing = false;

  constructor(dataDir: string) {
    this.path = join(dataDir, "anchor");
  }

  read(): Anchored | undefined {
    // Another process may be in the middle of a write.
    for (let tries = 0; tries < READS; tries++) {
      try {
        return this.readOnce();
      } catch (error) {
        if (errorCode(error) === "ENOENT") return undefined;
      }
    }
    return { checkpoint: "", copied: true };
  }

  /** The commit has happened by now, so a failure here is only logged. It is not flushed: an older anchor is still true. */
  write(checkpoint: string): void {
    try {
      // A new file now and then, so that an old copy written over this one names the wrong inode.
      if (performance.now() - this.renewedAt < RENEW_MS) return this.fill(this.path, "r+", checkpoint);
      const fresh = `${this.path}.${newSalt()}`;
      this.fill(fresh, "wx", checkpoint);
      renameSync(fresh, this.path);
      this.renewedAt = performance.now();
      this.failing = false;
    } catch (err) {
      if (!this.failing) log.error({ err }, "The latest checkpoint could not be kept in the data folder");
      this.failing = true;
      this.renewedAt = Number.NEGATIVE_INFINITY;
    }
  }

  private readOnce(): Anchored {
    const file = openSync(this.path, "r");
    try {
      const { ino, mtimeMs, birthtimeMs } = fstatSync(file);
      const { checkpoint, inode, writtenAt } = content.parse(JSON.parse(readFileSync(file, "utf8")));
      return { checkpoint, copied: inode !== ino || Math.max(mtimeMs, birthtimeMs) > writtenAt + SLACK_MS };
    } finally {
      closeSync(file);
    }
  }

  private fill(path: string, flags: string, checkpoint: string): void {
    const file = openSync(path, flags, 0o600);
    try {
      const text = JSON.stringify({ checkpoint, inode: fstatSync(file).ino, writtenAt: Date.now() });
      writeSync(file, text + " ".repeat(Math.max(0, LENGTH - Buffer.byteLength(text))), 0);
    } finally {
      closeSync(file);
    }
  }
}
