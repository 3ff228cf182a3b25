import { isCounted } from "@/lib/contract/draft";
import { after, DAY } from "@/lib/contract/duration";
import { fromUnits, type Money, toUnits } from "@/lib/contract/money";
import type { Act } from "../door/act";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";

export const WEEK = 7 * DAY;
/** No draft stays waiting or cleared without moving for longer than this, short of a far-off schedule. */
export const LOOK_BACK = 45 * DAY;

/**
 * What a band is measured against: this amount, with all that waits for the same payee or the same account
 * and all that was released to them in the last 7 days, from any agent. Splitting a payment gains nothing.
 */
export async function recentTotal(
  read: Read,
  draftId: string,
  { amount, payee, account }: Pick<Act, "amount" | "payee" | "account">,
): Promise<Money | null> {
  if (!amount) return null;
  const related = [
    ...(payee ? await read.recent("Draft", { payee }, "movedAt", LOOK_BACK) : []),
    ...(account ? await read.recent("Draft", { account }, "movedAt", LOOK_BACK) : []),
  ];
  const counts = ({ state, movedAt }: Row<"Draft">): boolean =>
    state === "waiting" || state === "cleared" || (isCounted(state) && movedAt > after(read.now, -WEEK));
  let units = toUnits(amount.amount);
  for (const other of new Map(related.map((draft) => [draft.id, draft])).values()) {
    if (other.id !== draftId && other.currency === amount.currency && counts(other))
      units += toUnits(other.amount!);
  }
  return { amount: fromUnits(units), currency: amount.currency };
}
