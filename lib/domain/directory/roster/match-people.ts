import type { RowRemark } from "@/lib/contract/roster";
import { wordKey } from "@/lib/platform/table/tidy-cell";
import { nameKey } from "@/lib/domain/door/text/sign-off";
import { broaden } from "../identity";
import type { Statement } from "./read-rows";
import type { ListedPerson, Roster } from "./roster";
import { rowsBy, rowsInWords } from "./separate-rows";

export type Match = Statement & { person?: ListedPerson };

/** Finds whom each row is about. A row that could join two people into one entry is skipped. */
export function matchPeople(
  statements: readonly Statement[],
  roster: Roster,
): { matches: Match[]; skipped: RowRemark[] } {
  const holders = byIdentity(roster.people.filter(({ active }) => active));
  const leavers = byIdentity(roster.people.filter(({ active }) => !active));
  const agentAddresses = new Set(roster.agents.map(({ address }) => broaden(address)));
  const agentNames = new Set(roster.agents.map(({ name }) => nameKey(name)));
  const holdersOf = ({ identities }: Statement): ListedPerson[] => [
    ...new Set(identities.flatMap((identity) => holders.get(identity) ?? [])),
  ];
  const rowsAbout = rowsBy(statements, (statement) => holdersOf(statement).map(({ id }) => id));

  function objection({ identities, name }: Statement, [person, other]: ListedPerson[]): string | undefined {
    const agent = identities.find((identity) => agentAddresses.has(broaden(identity)));
    if (agent) return `${agent} is an agent's address`;
    if (name && name !== person?.entry.name && agentNames.has(nameKey(name))) return "It has an agent's name";
    if (!person) {
      const leaver = leavers.get(identities[0] ?? "");
      if (leaver)
        return `${leaver.entry.name} was offboarded. Reinstate them, or give ${identities[0]} to someone else, in the Directory`;
      return name ? undefined : "It has no name";
    }
    const listed = person.entry.name;
    if (other) return `It has identities of two people, ${listed} and ${other.entry.name}`;
    const rows = rowsAbout.get(person.id) ?? [];
    if (rows.length > 1) return `${listed}'s identities are on ${rowsInWords(rows)}`;
    // Addresses and numbers are handed on, so the less the identities agree, the more the name must.
    const held = identities.filter((identity) => holders.has(identity));
    const likeness = compareNames(name, listed);
    if (likeness === "same") return undefined;
    if (held[0] === identities[0] && !name) return undefined;
    if (held.length === identities.length && likeness === "related") return undefined;
    return `${held[0]} belongs to ${listed}. If this is the same person, edit their entry first`;
  }

  const matches: Match[] = [];
  const skipped: RowRemark[] = [];
  for (const statement of statements) {
    const people = holdersOf(statement);
    const reason = objection(statement, people);
    if (reason) skipped.push({ row: statement.row, name: statement.name, reason });
    else matches.push({ ...statement, person: people[0] });
  }
  return { matches, skipped };
}

function byIdentity(people: readonly ListedPerson[]): Map<string, ListedPerson> {
  return new Map(people.flatMap((person) => person.entry.identities.map((identity) => [identity, person])));
}

/** The same but for case, accents and order; related by a word, as after a marriage; or neither. */
function compareNames(one: string, other: string): "same" | "related" | "different" {
  if (one === other) return "same";
  const [these = [], those = []] = [one, other].map((name) =>
    name
      .split(/[\s,-]/)
      .map(wordKey)
      .filter(Boolean)
      .toSorted(),
  );
  if (one && these.join() === those.join()) return "same";
  return these.some((word) => those.includes(word)) ? "related" : "different";
}
