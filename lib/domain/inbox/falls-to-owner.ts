import { type Approver, readApprovers } from "../directory/approvers";
import type { Read } from "../record/read";
import { coverage, type Given, isComplete, isTheirOwn } from "../signature/authority";
import { groupAlike } from "./backlog/group-alike";
import type { Listed } from "./backlog/read-listed";

function highestBand({ holdings }: Approver): number {
  return Math.max(...holdings.map(({ upTo }) => Number(upTo ?? Number.MAX_SAFE_INTEGER)));
}

function couldClear(directors: Approver[], { need, total }: Listed): boolean {
  const money = total && need.currency ? { amount: total.amount, currency: need.currency } : null;
  const could: Given[] = [];
  return directors.some(({ person, holdings }) => {
    const under = coverage({ role: "director", holdings }, need.scopes, money);
    if (under.length === 0 || isTheirOwn(need, person.id)) return false;
    could.push({ personId: person.id, under });
    return isComplete(could, need);
  });
}

/** Those of these drafts that the directors who are not away could not clear between them. */
export async function fallsToOwner(read: Read, drafts: readonly Listed[]): Promise<Set<Listed>> {
  // The order changes no answer, but the first to be asked is then usually enough.
  const present = (await readApprovers(read)).directors
    .filter(({ away }) => !away)
    .sort((a, b) => highestBand(b) - highestBand(a));
  return new Set(
    groupAlike(drafts, present)
      .filter(([first]) => !couldClear(present, first!))
      .flat(),
  );
}
