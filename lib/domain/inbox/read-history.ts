import type { Progress } from "@/lib/contract/inbox";
import type { Role } from "@/lib/contract/person";
import type { Db } from "@/lib/platform/database/open-database";
import type { Caller } from "../directory/caller";
import { broaden } from "../directory/identity";
import { maySee } from "../drafts/access";
import { type Draft, stateAt } from "../drafts/move-draft";
import { typed } from "../record/rows";

const MOST_SHOWN = 5;
const MOST_READ = 25;

export type Earlier = Progress & Pick<Draft, "id" | "title" | "movedAt" | "account">;

/** The latest other drafts for the same payee, or that went to the first recipient, among those the viewer may see. */
export async function readHistory(db: Db, viewer: Caller<Role>, draft: Draft, now: Date): Promise<Earlier[]> {
  const [recipient] = draft.recipients;
  if (!recipient && !draft.payee) return [];
  const traffic = recipient
    ? await db.traffic.findMany({
        where: { party: broaden(recipient) },
        orderBy: { at: "desc" },
        take: MOST_READ,
      })
    : undefined;
  const others = await db.draft.findMany({
    where: traffic ? { id: { in: traffic.map(({ draftId }) => draftId) } } : { payee: draft.payee },
    omit: { verdicts: true, receipt: true, report: true, decision: true },
    orderBy: { movedAt: "desc" },
    take: MOST_READ,
  });
  return others
    .filter((other) => other.id !== draft.id && maySee(viewer, other))
    .slice(0, MOST_SHOWN)
    .map((other) => ({ ...typed("Draft", other), state: stateAt(other, now) }));
}
