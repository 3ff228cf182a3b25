import { z } from "zod";
import type { Leaf } from "@/lib/contract/entries/catalogue";
import type { Prisma } from "@/lib/platform/database/generated/client";
import type { Db } from "@/lib/platform/database/open-database";

export const entryIndex = z.int32().min(0);

export type Fields = Readonly<Record<string, unknown>>;

/** An entry as read from the very bytes that were hashed. */
export type OpenEntry = {
  leaf: Leaf;
  /** The leaf's facts, for code that treats every type of entry alike. */
  facts: Fields;
  /** What its details hold, taken together. */
  data: Fields;
  /** The leaf names a detail that is no longer stored. */
  erased: boolean;
  bytes: { leaf: Uint8Array; details: Uint8Array[] };
};

const decoder = new TextDecoder();

export function openEntry(leafBytes: Uint8Array, detailBytes: readonly Uint8Array[]): OpenEntry {
  const leaf = JSON.parse(decoder.decode(leafBytes)) as Leaf;
  const kept = detailBytes.filter((bytes) => bytes.length > 0);
  const data = {};
  for (const bytes of kept) Object.assign(data, (JSON.parse(decoder.decode(bytes)) as { data: Fields }).data);
  return {
    leaf,
    facts: leaf.facts,
    data,
    erased: kept.length < leaf.details.length,
    bytes: { leaf: leafBytes, details: kept },
  };
}

export async function readEntries(
  db: Db,
  where: Prisma.EntryWhereInput,
  order: "asc" | "desc" = "asc",
  take?: number,
): Promise<OpenEntry[]> {
  const select = { leaf: true, details: { select: { bytes: true }, orderBy: { position: "asc" } } } as const;
  const rows = await db.entry.findMany({ select, where, orderBy: { id: order }, take });
  return rows.map(({ leaf, details }) =>
    openEntry(
      leaf,
      details.map(({ bytes }) => bytes),
    ),
  );
}
