import { toUnits } from "@/lib/contract/money";
import type { Approver } from "../../directory/approvers";
import type { Listed, Need } from "./read-listed";

const grouped = new WeakMap<readonly Listed[], ReadonlyMap<Need, readonly Listed[]>>();

/** Most questions about a backlog are about what its drafts need, and they need few different things. */
export function groupByNeed(drafts: readonly Listed[]): ReadonlyMap<Need, readonly Listed[]> {
  const known = grouped.get(drafts);
  if (known) return known;
  const groups = new Map<Need, Listed[]>();
  for (const draft of drafts) {
    const group = groups.get(draft.need);
    if (group) group.push(draft);
    else groups.set(draft.need, [draft]);
  }
  grouped.set(drafts, groups);
  return groups;
}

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
export function groupAlike(drafts: readonly Listed[], directors: Approver[]): (readonly Listed[])[] {
  const bands = directors
    .flatMap(({ holdings }) => holdings.flatMap(({ upTo }) => (upTo ? toUnits(upTo) : [])))
    .sort((a, b) => Number(a - b));
  return [...groupByNeed(drafts)].flatMap(([need, group]) => {
    if (!need.currency) return [group];
    const byBand: Listed[][] = [];
    for (const draft of group)
      (byBand[draft.total ? bandsBelow(bands, draft.total.units) : 0] ??= []).push(draft);
    return byBand;
  });
}
