import { toUnits } from "@/lib/contract/money";
import type { Approver } from "../../directory/approvers";
import type { Listed, Need } from "./read-listed";

/** How many of `bands`, which are in order, are too low for a total. */
function bandsBelow(bands: bigint[], units: bigint): number {
  let [low, high] = [0, bands.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (bands[middle]! < units) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Groups that are all the same to these directors: they need the same, and their totals fall between the same bands. */
export function groupAlike(drafts: readonly Listed[], directors: Approver[]): Listed[][] {
  const bands = directors
    .flatMap(({ holdings }) => holdings.flatMap(({ upTo }) => (upTo ? toUnits(upTo) : [])))
    .sort((a, b) => Number(a - b));
  const byNeed = new Map<Need, Listed[][]>();
  for (const draft of drafts) {
    const byBand = byNeed.get(draft.need) ?? [];
    byNeed.set(draft.need, byBand);
    (byBand[draft.total ? bandsBelow(bands, draft.total.units) : 0] ??= []).push(draft);
  }
  return [...byNeed.values()].flat();
}
