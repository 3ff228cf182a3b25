// Who may approve what. Pure, so that the inbox, the approve verb and the check at release all agree.
import { type Money, toUnits } from "@/lib/contract/money";
import type { Holding, Standing } from "../directory/standing";
import { A_PERSON } from "../door/rules/class";
import type { Row } from "../record/rows";

type Approval = Row<"Approval">;
export type Under = Approval["under"];
export type Given = Pick<Approval, "personId" | "under">;
type Origin = Pick<Row<"Draft">, "kind" | "requesterId" | "editorIds">;

/** A band covers only its own currency, and nothing that has no amount. */
export function withinBand({ upTo, currency }: Holding, total: Money | null): boolean {
  return !upTo || (total !== null && total.currency === currency && toUnits(total.amount) <= toUnits(upTo));
}

/**
 * Which of `scopes` a person covers for this total. Their own grant is preferred to a borrowed one, and a lender
 * whose seat none of the `others` has taken to one whose seat is filled.
 */
export function coverage(
  { role, holdings }: Standing,
  scopes: readonly string[],
  total: Money | null,
  others: readonly Given[] = [],
): Under {
  if (role === "owner") return scopes.map((scope) => ({ scope }));
  const taken = others.map(seatOf);
  return scopes.flatMap((scope) => {
    const usable = holdings.filter((one) => one.scope === scope && withinBand(one, total));
    const holding = usable.find(({ via }) => !via || !taken.includes(via)) ?? usable[0];
    if (!holding) return [];
    return holding.via ? { scope, via: holding.via } : { scope };
  });
}

/** Whether someone who was shown these marks has seen every cause to hold that there is now. */
export function showsAll(shown: readonly string[], holds: readonly string[]): boolean {
  return holds.every((mark) => mark === `class:${A_PERSON}` || shown.includes(mark));
}

/**
 * What an earlier approval covers now: nothing if the Door has since found something that it was not shown. It
 * rests on the authority that it named, or the giver's own, and never moves to another lender's.
 */
export function stillCovers(
  approval: Approval,
  giver: Standing,
  { holds, scopes }: { holds: string[]; scopes: string[] },
  amount: Money | null,
  draft: Origin,
): Under {
  if (!showsAll(approval.holds, holds)) return [];
  const given = approval.under.filter(({ scope }) => scopes.includes(scope));
  if (giver.role === "owner") return given;
  if (isTheirOwn(draft, approval.personId)) return [];
  const total = amount && { ...amount, amount: approval.total ?? amount.amount };
  return given.filter(({ scope, via }) =>
    giver.holdings.some(
      (one) => one.scope === scope && (!one.via || one.via === via) && withinBand(one, total),
    ),
  );
}

export function needsPasskey({ classes }: { classes: readonly { needsPasskey: boolean }[] }): boolean {
  return classes.some((one) => one.needsPasskey);
}

export function scopesLeft(approvals: readonly Given[], scopes: readonly string[]): string[] {
  return scopes.filter((scope) => !approvals.some(({ under }) => under.some((one) => one.scope === scope)));
}

/** Someone who acts only for a colleague sits in that colleague's seat, so one authority never counts twice. */
function seatOf({ personId, under }: Given): string | undefined {
  return under.some(({ via }) => !via) ? personId : under[0]?.via;
}

export function seatsFilled(approvals: readonly Given[]): number {
  return new Set(approvals.flatMap((approval) => seatOf(approval) ?? [])).size;
}

export function isComplete(approvals: readonly Given[], need: { scopes: string[]; people: number }): boolean {
  return scopesLeft(approvals, need.scopes).length === 0 && seatsFilled(approvals) >= need.people;
}

/** Whether a payment or an action is this person's own, because they asked for it or edited it. */
export function isTheirOwn(draft: Origin, personId: string): boolean {
  const acts = draft.kind === "payment" || draft.kind === "tool";
  return acts && (draft.requesterId === personId || draft.editorIds.includes(personId));
}
