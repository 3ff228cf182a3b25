import { createHash } from "node:crypto";
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import type { OnProgress } from "@/lib/contract/export-format";
import { describeFault, fault } from "./fault";

const CHUNK = 256 * 1024;
const LONGEST_LINE = 64 * 1024 * 1024;
const LINE_FEED = 0x0a;

/** An export on disk. No file is held in memory, and each is hashed as it is read. */
export class ExportFolder {
  private readonly sums = new Map<string, string>();

  constructor(
    readonly path: string,
    private readonly onProgress?: OnProgress,
  ) {}

  /** Each line without its line feed. Its bytes are only good until the next line is asked for. */
  *lines(name: string, progress?: { total?: number }): Generator<Buffer, undefined> {
    let unfinished: Buffer[] = [];
    let done = 0;
    for (const chunk of this.chunks(name)) {
      let start = 0;
      for (let end; (end = chunk.indexOf(LINE_FEED, start)) >= 0; start = end + 1, done++) {
        const line = chunk.subarray(start, end);
        if (unfinished.length === 0) yield line;
        else yield Buffer.concat([...unfinished.splice(0), line]);
      }
      if (start < chunk.length) unfinished = [...unfinished, Buffer.from(chunk.subarray(start))];
      if (unfinished.length * CHUNK > LONGEST_LINE)
        fault(`${name}, line ${done + 1}: It is over 64 MB long.`);
      if (progress) this.onProgress?.(name, done, progress.total);
    }
    if (unfinished.length > 0) fault(`${name}, line ${done + 1}: It does not end with a line feed.`);
  }

  eachLine(name: string, check: (line: Buffer) => void): void {
    let number = 0;
    for (const line of this.lines(name, {})) {
      number += 1;
      try {
        check(line);
      } catch (error) {
        fault(`${name}, line ${number}: ${describeFault(error)}`);
      }
    }
  }

  /** For the small files. */
  text(name: string): string {
    const parts: Buffer[] = [];
    for (const chunk of this.chunks(name)) {
      if (parts.push(Buffer.from(chunk)) > 16) fault(`${name} is too large.`);
    }
    return Buffer.concat(parts).toString();
  }

  has(name: string): boolean {
    return statSync(join(this.path, name), { throwIfNoEntry: false })?.isFile() ?? false;
  }

  /** Of the bytes that were checked, if the file has been read. */
  sha256(name: string): string {
    return this.sums.get(name) ?? this.digest(name);
  }

  private digest(name: string): string {
    const chunks = this.chunks(name);
    while (!chunks.next().done);
    const sum = this.sums.get(name)!;
    this.sums.delete(name);
    return sum;
  }

  private *chunks(name: string): Generator<Buffer> {
    if (!this.has(name)) fault(`${name} is missing.`);
    const file = openSync(join(this.path, name), "r");
    const hash = createHash("sha256");
    const buffer = Buffer.allocUnsafe(CHUNK);
    try {
      for (let length; (length = readSync(file, buffer)) > 0;) {
        hash.update(buffer.subarray(0, length));
        yield buffer.subarray(0, length);
      }
      this.sums.set(name, hash.digest("hex"));
    } finally {
      closeSync(file);
    }
  }
}
