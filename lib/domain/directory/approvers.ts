import type { Money } from "@/lib/contract/money";
import { scheduleOf } from "../door/schedules";
import type { Read } from "../record/read";
import { type Row, typed } from "../record/rows";
import { withinBand } from "../signature/authority";
import { onLeave } from "./availability";
import { readCompany } from "./company";
import { type Holding, standingOf } from "./standing";

export type Approver = { person: Row<"Person">; holdings: Holding[]; away: boolean };

/** Everyone who can approve anything now. Directors are in order of name. */
export type Approvers = { owner: Approver; directors: Approver[] };

export async function readApprovers(read: Read): Promise<Approvers> {
  const [company, running] = await Promise.all([
    readCompany(read),
    read.db.delegation.findMany({ where: { startsAt: { lte: read.now }, endsAt: { gt: read.now } } }),
  ]);
  const delegates = new Set(running.map(({ toId }) => toId));
  const rows = await read.db.person.findMany({
    where: { active: true, OR: [{ kind: "owner" }, { grants: { not: [] } }, { id: { in: [...delegates] } }] },
    orderBy: [{ nameKey: "asc" }, { id: "asc" }],
  });
  const everyone = await Promise.all(
    rows.map(async (row): Promise<Approver> => {
      const person = typed("Person", row);
      const holdings = delegates.has(person.id) ? (await standingOf(read, person)).holdings : person.grants;
      return { person, holdings, away: onLeave(scheduleOf(person, company), read.now) };
    }),
  );
  return {
    owner: everyone.find(({ person }) => person.kind === "owner")!,
    directors: everyone.filter(({ person, holdings }) => person.kind === "staff" && holdings.length > 0),
  };
}

/** The directors who can approve under a scope, each with the holding that lets them. The owner always can. */
export function whoCovers(
  { directors }: Approvers,
  scope: string,
  total: Money | null,
): (Approver & { holding: Holding })[] {
  return directors.flatMap((director) => {
    const holding = director.holdings.find((one) => one.scope === scope && withinBand(one, total));
    return holding ? { ...director, holding } : [];
  });
}
