import type { Installation } from "@/lib/domain/installation";
import type { Acknowledged } from "./load";

/** Holds what clients were told, and the marks that the receivers got, against the database. Returns the faults. */
export async function audit(
  { db }: Installation,
  told: Acknowledged[],
  arrived: string[],
): Promise<string[]> {
  const rows = await db.draft.findMany({ select: { id: true, state: true, payloadHash: true } });
  const drafts = new Map(rows.map((row) => [row.id, row]));
  const released = new Set((await db.release.findMany()).map(({ draftId }) => draftId));
  const arrivals = new Map<string, number>();
  for (const mark of arrived) arrivals.set(mark, (arrivals.get(mark) ?? 0) + 1);

  const faults = told.flatMap(({ id, mark, payloadHash, mayLeave, cleared, claims, reported }) => {
    const draft = drafts.get(id);
    const acts = claims + (arrivals.get(mark) ?? 0);
    arrivals.delete(mark);
    const checks: [boolean, string][] = [
      [draft?.payloadHash !== payloadHash, "was acknowledged, and is lost"],
      [acts > 1, `was carried out ${acts} times`],
      [acts > 0 && !(mayLeave && released.has(id)), "left without being cleared"],
      [cleared && !released.has(id), `was acknowledged as cleared, and is ${draft?.state}`],
      [reported && draft?.state !== "done", "was reported done, and the report is lost"],
      [draft?.state === "done" && acts === 0, "is done, and never arrived"],
      [draft?.state === "failed" && acts > 0, "has failed, and did arrive"],
      [draft?.state === "sending", "never came to rest"],
    ];
    return checks.filter(([broken]) => broken).map(([, fault]) => `${id} ${fault}`);
  });
  if (rows.length !== told.length) faults.push(`${told.length} submissions made ${rows.length} drafts`);
  if (arrivals.size > 0) faults.push(`${arrivals.size} things arrived that were never acknowledged`);
  return faults;
}
