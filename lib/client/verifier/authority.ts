// Who held what, worked out from the leaves alone. It shares no code with the server whose work it checks.
import { type Money, toUnits } from "@/lib/contract/money";
import type { Loan, Standing, Under } from "./claim-forms";

export type Given = { personId: string; under: Under };

export class Authority {
  readonly people = new Map<string, Standing>();
  readonly loans = new Map<string, Loan>();

  isOwner(personId: string): boolean {
    const person = this.people.get(personId);
    return person?.kind === "owner" && person.active;
  }

  /** In their own right or, where the approval names a lender, on loan from that lender at the time. */
  holds(personId: string, { scope, via }: Under[number], total: Money | undefined, time: number): boolean {
    if (this.isOwner(personId) || this.isGranted(personId, scope, total)) return true;
    if (!via || !this.staff(personId) || !this.isGranted(via, scope, total)) return false;
    for (const { fromId, toId, scopes, startsAt, endsAt } of this.loans.values()) {
      if (fromId === via && toId === personId && scopes.includes(scope) && startsAt <= time && time < endsAt)
        return true;
    }
    return false;
  }

  private isGranted(personId: string, scope: string, total: Money | undefined): boolean {
    const grants = this.staff(personId)?.grants ?? [];
    return grants.some((grant) => grant.scope === scope && (!grant.upTo || isWithin(total, grant.upTo)));
  }

  private staff(personId: string): Standing | undefined {
    const person = this.people.get(personId);
    return person?.active && person.kind === "staff" ? person : undefined;
  }
}

function isWithin(total: Money | undefined, band: Money): boolean {
  return total?.currency === band.currency && toUnits(total.amount) <= toUnits(band.amount);
}

/** Someone who acts only on a loan counts as its lender, so one authority never makes two people. */
export function countPeople(given: readonly Given[]): number {
  const seats = given.map(({ personId, under }) =>
    under.some(({ via }) => !via) ? personId : under[0]?.via,
  );
  return new Set(seats.filter((seat) => seat !== undefined)).size;
}
