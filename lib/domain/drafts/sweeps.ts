// Work over many drafts, a bounded page at a time, so that it shares the writer with everything else.
import { must, type Outcome } from "@/lib/contract/outcome";
import { SYSTEM } from "../directory/caller";
import type { Installation } from "../installation";
import { perform } from "../record/perform";
import { expireDraft } from "./expire-draft";
import { reassessDraft } from "./reassess-draft";

const PAGE = 100;

/** Ends every wait, clearance and lease that has run out. */
export async function expireOverdue(app: Installation): Promise<void> {
  for (;;) {
    const overdue = await app.db.draft.findMany({
      select: { id: true },
      where: {
        state: { in: ["waiting", "returned", "cleared", "sending"] },
        expiresAt: { lte: app.clock.now() },
      },
      // Prisma would otherwise order by id, and the planner then walks every draft there has ever been.
      orderBy: { expiresAt: "asc" },
      take: PAGE,
    });
    const outcomes = await Promise.all(
      overdue.map(({ id }) => perform(app, expireDraft, SYSTEM, { draftId: id })),
    );
    outcomes.forEach(must);
    if (overdue.length < PAGE) return;
  }
}

/** Runs the Door again over every draft that has not left. */
export async function reassessOpen(app: Installation): Promise<void> {
  const open = await app.db.draft.findMany({
    select: { id: true },
    where: { state: { in: ["waiting", "cleared"] } },
    orderBy: [{ leaveAt: "asc" }, { id: "asc" }],
  });
  const failures: Outcome<null>[] = [];
  for (let start = 0; start < open.length; start += PAGE) {
    const page = open.slice(start, start + PAGE);
    const outcomes = await Promise.all(
      page.map(({ id }) => perform(app, reassessDraft, SYSTEM, { draftId: id })),
    );
    failures.push(...outcomes.filter(({ ok }) => !ok));
  }
  // Only now, so that one draft that cannot be read does not keep a change from the rest.
  failures.forEach(must);
}
