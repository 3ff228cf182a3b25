import { toUnits } from "@/lib/contract/money";
import {
  type DayRange,
  type Grant,
  type PersonEntry,
  type PersonKind,
  WEEKDAYS,
} from "@/lib/contract/person";
import { tidyCell } from "@/lib/platform/table/tidy-cell";
import type { StatedGrant } from "./read-grants";
import type { Statement } from "./read-rows";

/**
 * The entry once a row has had its say: lists grow, single values are replaced, and nothing is removed.
 * A value that differs only in spelling stays as it was, so that a row that says nothing new changes nothing.
 */
export function mergeEntry(before: PersonEntry | undefined, said: Statement, kind: PersonKind): PersonEntry {
  const sameHours = WEEKDAYS.every(
    (day) => String(said.hours?.[day] ?? "") === String(before?.hours?.[day] ?? ""),
  );
  const sameZone = said.timeZone?.toLowerCase() === before?.timeZone?.toLowerCase();
  return {
    name: before && (!said.name || said.name === tidyCell(before.name)) ? before.name : said.name,
    kind,
    identities: union(before?.identities, said.identities, (identity) => identity) ?? [],
    scopes: said.grants.reduce<Grant[] | undefined>(withGrant, before?.scopes),
    tags: union(before?.tags, said.tags, tidyCell),
    timeZone: sameZone ? before?.timeZone : (said.timeZone ?? before?.timeZone),
    hours: sameHours ? before?.hours : (said.hours ?? before?.hours),
    leave: union(before?.leave, said.leave, ({ from, to }: DayRange) => from + to),
    accessUntil: said.accessUntil ?? before?.accessUntil,
  };
}

function union<T>(had: T[] | undefined, given: readonly T[], keyOf: (item: T) => string): T[] | undefined {
  const seen = new Set(had?.map(keyOf));
  const added = given.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
  return added.length > 0 ? [...(had ?? []), ...added] : had;
}

/** A band covers one currency, so it replaces the same currency's band, or a grant that had none. */
function withGrant(grants: Grant[] = [], { scope, band }: StatedGrant): Grant[] {
  const stated: Grant =
    band && band !== "none" ? { scope, upTo: band.amount, currency: band.currency } : { scope };
  const rivals = grants.filter(
    (held) => held.scope === scope && (!held.upTo || !stated.upTo || held.currency === stated.currency),
  );
  if (rivals.length === 0) return [...grants, stated];
  if (!band || rivals.some(({ upTo = "0" }) => toUnits(upTo) === toUnits(stated.upTo ?? "0"))) return grants;
  return grants.flatMap((held) => (held === rivals[0] ? stated : rivals.includes(held) ? [] : held));
}
