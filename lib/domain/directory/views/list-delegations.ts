import { after } from "@/lib/contract/duration";
import type { DayRange } from "@/lib/contract/person";
import { existing, type Read } from "../../record/read";
import { localDate } from "../availability";
import { readCompany } from "../company";

type Named = { id: string; name: string };

export type DelegationView = {
  id: string;
  lender: Named;
  delegate: Named;
  /** Only those that the lender still holds. */
  scopes: string[];
  days: DayRange;
  running: boolean;
};

/** Those that are running or still to come, soonest first: all of them, or one person's. */
export async function listDelegations(read: Read, personId?: string): Promise<DelegationView[]> {
  const company = await readCompany(read);
  const rows = await read.db.delegation.findMany({
    where: { endsAt: { gt: read.now }, ...(personId && { OR: [{ fromId: personId }, { toId: personId }] }) },
    orderBy: [{ startsAt: "asc" }, { id: "asc" }],
  });
  return Promise.all(
    rows.map(async ({ id, fromId, toId, scopes, startsAt, endsAt }) => {
      const [lender, delegate] = await Promise.all([
        existing(read, "Person", fromId),
        existing(read, "Person", toId),
      ]);
      const zone = lender.timeZone ?? company.timeZone;
      return {
        id,
        lender: { id: fromId, name: lender.name },
        delegate: { id: toId, name: delegate.name },
        scopes: scopes.filter((scope) => lender.grants.some((grant) => grant.scope === scope)),
        days: { from: localDate(zone, startsAt), to: localDate(zone, after(endsAt, -1)) },
        running: startsAt <= read.now,
      };
    }),
  );
}
