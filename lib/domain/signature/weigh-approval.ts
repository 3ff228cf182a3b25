import { after, SECOND } from "@/lib/contract/duration";
import { formatMoney, type Money } from "@/lib/contract/money";
import { inWords } from "@/lib/contract/text";
import type { Caller } from "../directory/caller";
import { type DoorAnswer, runDoor } from "../door/run-door";
import { approvedUntil, notBefore } from "../drafts/clocks";
import { type DraftFile, readFile, standingApprovals } from "../drafts/review";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";
import { coverage, isComplete, isTheirOwn, scopesLeft, seatsFilled, type Under } from "./authority";
import { recentTotal } from "./recent-total";

export type ApprovalFile = DraftFile & { total: Money | null };

export async function readApprovalFile(read: Read, draftId: string): Promise<ApprovalFile | undefined> {
  const file = await readFile(read, draftId);
  return file && { total: await recentTotal(read, draftId, file.door.act), ...file };
}

/** What would follow if this person approved now. The page shows it, and the verb acts on it. */
export type Prospect = {
  answer: DoorAnswer;
  under: Under;
  /** Other people's approvals that still hold. */
  others: Row<"Approval">[];
  clears: boolean;
  undoUntil: Date;
  expiresAt: Date;
  /** Why this person has no authority to approve it. */
  forbidden?: string;
  /** Why their approval would add nothing. */
  needless?: string;
};

export function weighApproval(file: ApprovalFile, caller: Caller<"owner" | "director">, now: Date): Prospect {
  const { door, total } = file;
  const undoUntil = after(now, door.register.undoSeconds * SECOND);
  const earliest = notBefore(door, now, undoUntil);
  const answer = runDoor(door, earliest);
  const standing = standingApprovals(file, answer, now);
  const others = standing.filter(({ personId }) => personId !== caller.id);
  const under = coverage(caller, answer.scopes, total, others);
  const together = [...others, { personId: caller.id, under }];
  const clears = isComplete(together, answer);
  const left = scopesLeft(together, answer.scopes);
  const adds =
    left.length < scopesLeft(standing, answer.scopes).length ||
    (seatsFilled(standing) < answer.people && seatsFilled(together) > seatsFilled(standing));
  return {
    answer,
    under,
    others,
    clears,
    undoUntil,
    // A pause may end at any moment, so only a time rule puts off the start of the clock.
    expiresAt: approvedUntil(door, answer.delay ? answer.leaveAt : earliest, now),
    forbidden: whyForbidden(file, caller, under),
    needless: clears || adds ? undefined : `Your part is done. ${stillNeeds(left)}`,
  };
}

export function stillNeeds(scopes: string[]): string {
  return `It still needs ${scopes.length > 0 ? `approval for ${inWords(scopes)}` : "a second person"}.`;
}

function whyForbidden(
  { draft, total }: ApprovalFile,
  caller: Caller<"owner" | "director">,
  under: Under,
): string | undefined {
  if (caller.role === "owner") return undefined;
  if (isTheirOwn(draft, caller.id))
    return "You asked for this or edited it, so someone else must approve it.";
  if (under.length > 0) return undefined;
  return total
    ? `This makes ${formatMoney(total)} to them in 7 days, which your limit does not cover.`
    : "Your authority covers amounts up to a limit, and this draft has no amount.";
}
