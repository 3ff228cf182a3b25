import { type Approver, readApprovers } from "../directory/approvers";
import { existing, type Read } from "../record/read";
import { coverage, type Given, isComplete, isTheirOwn } from "../signature/authority";
import { fallsTo } from "../signature/falls-to";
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

/** Those of these drafts that wait for the owner, because the directors who are not away could not clear them. */
export async function fallsToOwner(read: Read, drafts: readonly Listed[]): Promise<Set<Listed>> {
  const approvers = await readApprovers(read);
  // The order changes no answer, but the first to be asked is then usually enough.
  const present = approvers.directors
    .filter(({ away }) => !away)
    .map((director) => ({ director, band: highestBand(director) }))
    .sort((a, b) => b.band - a.band)
    .map(({ director }) => director);
  const owners = new Set<Listed>();
  for (const alike of groupAlike(drafts, present))
    if (!couldClear(present, alike[0]!)) for (const draft of alike) owners.add(draft);
  // An approval can only take a draft off the owner's hands, so these few are all that need a closer look.
  const begun = [...owners].filter(({ partlyApproved }) => partlyApproved);
  await Promise.all(
    begun.map(async (draft) => {
      const asked = await fallsTo(read, await existing(read, "Draft", draft.id), approvers);
      // Where nobody is left to ask, only the owner can do anything about it.
      if (asked.length > 0 && asked.every(({ as }) => as !== "owner")) owners.delete(draft);
    }),
  );
  return owners;
}
