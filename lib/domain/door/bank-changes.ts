import { isCounted, isOpen } from "@/lib/contract/draft";
import { DAY } from "@/lib/contract/duration";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";
import type { Act } from "./act";

export const BANK_MARK = "bank:";

export type BankChanges = {
  /** The agents that proposed a change to this payee or account, unless it certainly came to nothing. */
  proposers: string[];
  /** The latest change, if no payment has gone to this account since. */
  unpaidSince?: Row<"Draft">;
};

const NONE: BankChanges = { proposers: [] };

export async function readBankChanges(
  read: Read,
  draftId: string | undefined,
  act: Act,
): Promise<BankChanges> {
  const { effect, payee, account } = act;
  if (effect !== "payment" || !payee || !account) return NONE;
  const related = [
    ...(await read.all("Draft", { payee, kind: "tool" })),
    ...(await read.all("Draft", { account, kind: "tool" })),
  ];
  // Of all tools, only a change of bank details has an account. That one failed may be only its agent's word.
  const changes = related.filter((draft) => draft.account !== null);
  const made = changes.filter(({ state, confirmedBy }) => isCounted(state) || confirmedBy === "agent");
  const proposers = [...made, ...changes.filter(({ state }) => isOpen(state))].map(({ agentId }) => agentId);
  const last = made
    .toSorted((a, b) => a.movedAt.getTime() - b.movedAt.getTime() || (a.id < b.id ? -1 : 1))
    .at(-1);
  if (!last) return { proposers };

  // The window is a power of two days, so that few distinct questions are ever asked.
  const days = 2 ** Math.ceil(Math.log2((read.now.getTime() - last.createdAt.getTime()) / DAY + 2));
  const paid = (await read.recent("Draft", { account }, "movedAt", days * DAY)).some(
    ({ id, state, holds }) =>
      id !== draftId &&
      isCounted(state) &&
      state !== "cleared" &&
      holds.includes(`directory:${BANK_MARK}${last.id}`),
  );
  return { proposers, unpaidSince: paid ? undefined : last };
}
