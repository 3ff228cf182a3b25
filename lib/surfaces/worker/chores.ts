import { MINUTE, SECOND } from "@/lib/contract/duration";
import { dispatchDraft, findOverdue } from "@/lib/domain/dispatch/dispatch-draft";
import { expireOverdue } from "@/lib/domain/drafts/sweeps";
import type { Installation } from "@/lib/domain/installation";
import { clearOutSignIns } from "@/lib/domain/sign-in/clear-out";

/** Work that the clock causes. Every process runs every chore, so each must be safe to run twice at once. */
export type Chore = { name: string; every: number; run(app: Installation): Promise<unknown> };

export const CHORES: Chore[] = [
  { name: "expiry", every: SECOND, run: expireOverdue },
  {
    name: "overdue dispatch",
    every: 5 * SECOND,
    run: async (app) => Promise.all((await findOverdue(app, 20)).map((id) => dispatchDraft(app, id))),
  },
  { name: "old sign-ins", every: MINUTE, run: clearOutSignIns },
];
