import { escapeLike } from "@/lib/platform/database/escape-like";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";
import { readCompany } from "../directory/company";
import { suppressionValue, valuesCovering } from "./suppression";

const PAGE = 50;

/** Newest first. A search for a whole address or number also finds the domain or spelling that covers it. */
export async function listSuppressions(
  read: Read,
  { q = "", cursor }: { q?: string; cursor?: string },
): Promise<{ listed: Row<"Suppression">[]; next?: string }> {
  const wanted = q.trim().toLowerCase();
  const value = suppressionValue(wanted, (await readCompany(read)).country);
  const contains = escapeLike(wanted);
  // A number is kept without its spaces, and with a country's code in place of its leading zero.
  const digits = /^[\d\s()+.-]+$/.test(wanted) ? wanted.replace(/\D/g, "").replace(/^0+/, "") : "";
  const matches = [
    { value: { contains } },
    { value: { in: value ? valuesCovering(value) : [] } },
    { reason: { contains, mode: "insensitive" as const } },
    ...(digits ? [{ value: { startsWith: "+", contains: digits } }] : []),
  ];
  const rows = await read.db.suppression.findMany({
    where: { id: { lte: cursor }, OR: wanted ? matches : undefined },
    orderBy: { id: "desc" },
    take: PAGE + 1,
  });
  return { listed: rows.slice(0, PAGE), next: rows[PAGE]?.id };
}
