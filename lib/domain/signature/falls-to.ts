import { type Approver, type Approvers, readApprovers, whoCovers } from "../directory/approvers";
import { standingOf } from "../directory/standing";
import type { Draft } from "../drafts/move-draft";
import { existing, type Read } from "../record/read";
import type { Row } from "../record/rows";
import { coverage, type Given, isTheirOwn, scopesLeft, seatsFilled, stillCovers } from "./authority";
import { recentTotal } from "./recent-total";

export type Asked = { person: Row<"Person">; as: "holder" | "delegate" | "owner" };

/**
 * Who a waiting draft falls to now. For each scope that it still needs: the holders who cover it and are not on
 * leave, else their delegates, else the owner. Hours do not count, or every night's drafts would be the owner's.
 * To ask about many drafts, read the approvers once and pass them in.
 */
export async function fallsTo(read: Read, draft: Draft, known?: Approvers): Promise<Asked[]> {
  const { amount, currency, payee, account } = draft;
  const money = amount && currency ? { amount, currency } : null;
  const [approvers, total, approvals] = await Promise.all([
    known ?? readApprovers(read),
    recentTotal(read, draft.id, { amount: money, payee, account }),
    Promise.all(draft.approvalIds.map((id) => existing(read, "Approval", id))),
  ]);
  const given: Given[] = [];
  for (const approval of approvals) {
    const giver = await standingOf(read, await existing(read, "Person", approval.personId));
    const under = stillCovers(approval, giver, draft, money, draft);
    if (under.length > 0 && read.now < approval.expiresAt) given.push({ personId: approval.personId, under });
  }

  const able = (scope: string, as: "holder" | "delegate"): Approver[] =>
    whoCovers(approvers, scope, total).filter(
      ({ person, holding, away }) =>
        !away && !isTheirOwn(draft, person.id) && (holding.via ? "delegate" : "holder") === as,
    );
  const asked = new Map<string, Asked>();
  const expected: Given[] = [...given];
  function ask({ person, holdings }: Approver, as: Asked["as"]): void {
    if (asked.has(person.id)) return;
    asked.set(person.id, { person, as });
    expected.push(approvalBy(person.id, holdings, as));
  }
  function approvalBy(personId: string, holdings: Approver["holdings"], as: Asked["as"]): Given {
    const role = as === "owner" ? "owner" : "director";
    return { personId, under: coverage({ role, holdings }, draft.scopes, total, given) };
  }

  for (const scope of scopesLeft(given, draft.scopes)) {
    const holders = able(scope, "holder");
    const delegates = holders.length > 0 ? [] : able(scope, "delegate");
    for (const holder of holders) ask(holder, "holder");
    for (const delegate of delegates) ask(delegate, "delegate");
    if (holders.length + delegates.length === 0) ask(approvers.owner, "owner");
  }
  // Where those cannot make up two people, the same order is followed for the second.
  for (const as of ["holder", "delegate", "owner"] as const) {
    if (seatsFilled(expected) >= draft.people) break;
    const candidates = as === "owner" ? [approvers.owner] : draft.scopes.flatMap((scope) => able(scope, as));
    const before = [...expected];
    for (const candidate of candidates) {
      const { person, holdings } = candidate;
      const seated = before.some(({ personId }) => personId === person.id);
      if (!seated && seatsFilled([...before, approvalBy(person.id, holdings, as)]) > seatsFilled(before)) {
        ask(candidate, as);
      }
    }
  }
  return [...asked.values()];
}
