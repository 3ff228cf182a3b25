import type { Money } from "@/lib/contract/money";
import { scheduleOf } from "../door/schedules";
import type { Read, SteadyRead } from "../record/read";
import { type Row, typed } from "../record/rows";
import { withinBand } from "../signature/authority";
import { onLeave } from "./availability";
import { readCompany } from "./company";
import { type Holding, standingOf } from "./standing";

export type Approver = { person: Row<"Person">; holdings: Holding[]; away: boolean };

/** Everyone who can approve anything now. Directors are in order of name. */
export type Approvers = { owner: Approver; directors: Approver[] };

/** The owner, and whoever has a scope or has been lent one. */
async function readHolders(read: SteadyRead): Promise<Row<"Person">[]> {
  const delegates = [...new Set((await read.all("Delegation", {})).map(({ toId }) => toId))];
  const rows = await read.db.person.findMany({
    where: { active: true, OR: [{ kind: "owner" }, { grants: { not: [] } }, { id: { in: delegates } }] },
    orderBy: [{ nameKey: "asc" }, { id: "asc" }],
  });
  return rows.map((row) => typed("Person", row));
}

export async function readApprovers(read: Read): Promise<Approvers> {
  const [company, delegations, holders] = await Promise.all([
    readCompany(read),
    read.all("Delegation", {}),
    read.steady(readHolders),
  ]);
  const running = delegations.filter(({ startsAt, endsAt }) => startsAt <= read.now && read.now < endsAt);
  const lent = new Set(running.map(({ toId }) => toId));
  const borrowing = new Map(
    await Promise.all(
      holders
        .filter(({ id }) => lent.has(id))
        .map(async (one) => [one, await standingOf(read, one)] as const),
    ),
  );
  const everyone = holders.map((person): Approver => ({
    person,
    holdings: borrowing.get(person)?.holdings ?? person.grants,
    away: onLeave(scheduleOf(person, company), read.now),
  }));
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
