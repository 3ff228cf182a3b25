import { newId } from "@/lib/platform/ids";
import { sha256Hex } from "@/lib/proof/digest";
import { type Effect, entry, insert, update } from "../record/effects";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";

export function sourceKey(name: string): string {
  return name.trim().toLowerCase();
}

/** The latest version of a source, whether or not it has been withdrawn. */
export async function readNewestSource(read: Read, name: string): Promise<Row<"Source"> | undefined> {
  const key = sourceKey(name);
  return read.one("Source", { key, version: await read.count("Source", { key }) });
}

/** Adds the next version of a source. `newest` is its latest version so far, if it has one. */
export function addSourceVersion(
  { name, text, loosened }: { name: string; text: string; loosened: boolean },
  newest: Row<"Source"> | undefined,
  actorId: string,
  now: Date,
): Effect[] {
  const id = newId("src", now);
  const version = (newest?.version ?? 0) + 1;
  return [
    ...(newest ? [update("Source", newest, { current: false })] : []),
    insert("Source", {
      id,
      key: sourceKey(name),
      name,
      version,
      current: true,
      text,
      actorId,
      createdAt: now,
    }),
    entry("source.saved", {
      facts: { source: id, version, textHash: sha256Hex(text), loosened },
      subject: id,
      detail: { name },
    }),
  ];
}
