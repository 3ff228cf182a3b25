import { z } from "zod";
import { failure, type Outcome, parseInput } from "@/lib/contract/outcome";
import type { Role } from "@/lib/contract/person";
import { calendarDay, label } from "@/lib/contract/text";
import type { Caller } from "../directory/caller";
import { readCompany } from "../directory/company";
import { broaden, normaliseIdentity } from "../directory/identity";
import { scopeId } from "../directory/standing";
import { nameKey } from "../door/text/sign-off";
import type { Installation } from "../installation";
import { entryIndex } from "./open-entry";
import { isOpaqueId } from "./read-names";
import type { Condition, Query } from "./search/match-entries";
import {
  exactly,
  MARK,
  PARTY,
  rangeOfWord,
  RECIPIENT,
  RULE,
  SCOPE,
  startingWith,
  TYPE,
  wordsIn,
} from "./search/terms";

const text = label(254).optional();

/** The viewer's query string. A `type` that ends in a dot, or a `mark` in a colon, stands for its whole group. */
const recordFilter = z.object({
  q: text,
  person: text,
  agent: text,
  recipient: text,
  type: text,
  rule: text,
  scope: text,
  mark: text,
  draft: text,
  from: calendarDay.optional(),
  to: calendarDay.optional(),
  cursor: z.string().transform(Number).pipe(entryIndex).optional(),
});
export type RecordFilter = z.infer<typeof recordFilter>;

export function parseFilter(params: Record<string, unknown>): Outcome<RecordFilter> {
  const given = Object.entries(params).filter(([, value]) => typeof value !== "string" || value.trim());
  return parseInput(recordFilter, Object.fromEntries(given));
}

const MOST_WORDS = 20;
const MOST_PEOPLE = 10;

/** The conditions that are likely to be rarest go first, since each leaves fewer blocks for the next. */
export async function queryFor(
  app: Installation,
  viewer: Caller<Role>,
  filter: RecordFilter,
): Promise<Outcome<Query>> {
  const { q, person, agent, recipient, type, rule, scope, mark, draft, from, to, cursor } = filter;
  const words = wordsIn(q ?? "").sort((a, b) => b.length - a.length);
  if (words.length > MOST_WORDS) return failure("invalid", `Search for at most ${MOST_WORDS} words.`);
  if (q && words.length === 0) return failure("invalid", "Search for a word or a number.");
  const conditions: Condition[] = words.map((word) => ({ terms: [rangeOfWord(word)] }));
  const anyOf = (prefix: string, values: string[]): number =>
    conditions.push({
      terms: values.map((value) => (/[.:]$/.test(value) ? startingWith : exactly)(prefix + value)),
    });

  if (draft) {
    const entries = await app.db.entry.findMany({ select: { id: true }, where: { draftId: draft } });
    conditions.unshift({ indexes: entries.map(({ id }) => id) });
  }
  for (const [prefix, typed] of [
    [PARTY, person],
    [RECIPIENT, recipient],
  ] as const) {
    if (!typed) continue;
    const { people, identity } = await findPeople(app, typed);
    if (people.length > MOST_PEOPLE)
      return failure("invalid", `“${typed}” fits many people. Type more of the name.`);
    const identities = [identity ?? typed, ...people.flatMap((one) => one.identities)];
    anyOf(prefix, prefix === PARTY ? people.map(({ id }) => id) : [...new Set(identities.map(broaden))]);
  }
  if (mark) anyOf(MARK, [mark]);
  if (rule) anyOf(RULE, [rule]);
  if (type) anyOf(TYPE, [type]);
  if (agent) anyOf(PARTY, [(await app.read().one("Agent", { name: agent }))?.id ?? agent]);
  if (scope) anyOf(SCOPE, [scopeId(scope)]);
  if (viewer.role === "director")
    anyOf(
      SCOPE,
      viewer.holdings.map((holding) => scopeId(holding.scope)),
    );
  return { ok: true, value: { conditions, from, to, before: cursor } };
}

type Found = { people: { id: string; identities: string[] }[]; identity: string | null };

/** Whoever has this id, address or number; failing that, this very name; failing that, a name that starts so. */
async function findPeople(app: Installation, typed: string): Promise<Found> {
  const identity = normaliseIdentity(typed, (await readCompany(app.read())).country);
  const key = nameKey(typed);
  const byName = key ? [{ nameKey: key }, { nameKey: { startsWith: key } }] : [];
  const tries = identity ? [{ claims: { some: { broad: broaden(identity) } } }] : byName;
  for (const where of isOpaqueId(typed) ? [{ id: typed }] : tries) {
    const select = { id: true, identities: true };
    const people = await app.db.person.findMany({ select, where, take: MOST_PEOPLE + 1 });
    if (people.length > 0) return { people, identity };
  }
  return { people: [], identity };
}
