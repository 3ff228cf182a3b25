import { describeGrant } from "@/lib/contract/describe-grant";
import { isRecord } from "@/lib/contract/json";
import type { DayRange, Grant } from "@/lib/contract/person";
import { type Change, difference } from "./difference";
import type { OpenEntry } from "./open-entry";
import type { Names } from "./read-names";

/** What an entry changed, with a name wherever its detail has an id. */
export function tellChanges({ leaf, data }: OpenEntry, names: Names): Change[] {
  const phrase = leaf.type.startsWith("person.") ? phrasePerson : (state: unknown): unknown => state;
  const named = (text: string): string => names.get(text) ?? text;
  return difference(phrase(data.before), phrase(data.after)).map(({ field, before, after }) => ({
    field,
    before: named(before),
    after: named(after),
  }));
}

/** Grants and leave read better as phrases than as lists of fields. */
function phrasePerson(entry: unknown): unknown {
  if (!isRecord(entry)) return entry;
  const { scopes, leave } = entry as { scopes?: Grant[]; leave?: DayRange[] };
  return {
    ...entry,
    scopes: scopes?.map(describeGrant),
    leave: leave?.map(({ from, to }) => (from === to ? from : `${from} to ${to}`)),
  };
}
