import { isDeepStrictEqual } from "node:util";
import type { Outcome } from "@/lib/contract/outcome";
import { type PersonEntry, personEntry } from "@/lib/contract/person";
import {
  type ImportChoices,
  type ImportedKind,
  type Reading,
  ROSTER_FIELDS,
  type RosterField,
  type RowRemark,
} from "@/lib/contract/roster";
import { readTable } from "@/lib/platform/table/read-table";
import { isEmail } from "../identity";
import { maySignIn } from "../widens-access";
import { inTurns } from "./in-turns";
import { isRosterHeading, matchColumns } from "./match-columns";
import { type Match, matchPeople } from "./match-people";
import { mergeEntry } from "./merge-entry";
import { proposeKinds } from "./propose-kinds";
import { readRows } from "./read-rows";
import type { ListedPerson, Roster } from "./roster";
import { separateRows } from "./separate-rows";

export type PlannedPerson = {
  row: number;
  action: "add" | "change" | "keep";
  entry: PersonEntry;
  before?: ListedPerson;
};

export type ImportPlan = Reading & {
  people: PlannedPerson[];
  skipped: RowRemark[];
  /** What the owner should know about rows that are imported. */
  notes: RowRemark[];
};

/** What importing a CSV or XLSX file would do to the Directory. It changes nothing. */
export async function planImport(
  bytes: Uint8Array,
  roster: Roster,
  choices: ImportChoices = {},
): Promise<Outcome<ImportPlan>> {
  const table = await readTable(bytes, isRosterHeading, choices);
  if (!table.ok) return table;
  const { sheet, sheets, rows } = table.value;
  const recognised = matchColumns(table.value, choices.columns);
  if (!recognised.ok) return recognised;
  const columns = recognised.value;
  const has = (...fields: RosterField[]): boolean =>
    columns.some(({ field }) => field && fields.includes(field));
  const identified = has("email", "otherEmail", "phone", "handle", "slack");

  const scopes = new Set(roster.scopes);
  const { country, currency } = roster;
  const read = await readRows(identified ? rows : [], columns, { ...choices, country, currency, scopes });
  const separated = separateRows(read.statements);
  const matched = matchPeople(separated.statements, roster);
  const unsorted = matched.matches.filter(({ person, kind }) => !person && !kind).map(firstIdentity);
  const { groups, kindOf } = proposeKinds(unsorted, roster, choices.kinds);

  const people: PlannedPerson[] = [];
  const skipped = [...read.skipped, ...separated.skipped, ...matched.skipped];
  const notes = [...read.notes, ...separated.notes];
  await inTurns(matched.matches, (match) => {
    const { row, name, kind, person } = match;
    const planned = planPerson(match, kindOf(firstIdentity(match)));
    if (typeof planned === "string") skipped.push({ row, name, reason: planned });
    else people.push(planned);
    // A formula's error reaches us from a workbook as an empty cell, and must not quietly lift a limit.
    if (has("spendLimit") && gainsOpenSpend(match)) {
      notes.push({ row, name, reason: "The spend limit is empty, so they could approve any amount" });
    }
    if (person?.entry.kind === "owner" && kind && kind !== "owner") {
      notes.push({ row, name, reason: `The owner stays the owner, and does not become ${kind}` });
    }
  });
  const granted = new Set(people.flatMap(({ entry }) => entry.scopes?.map(({ scope }) => scope) ?? []));
  const imported = new Set(people.map(({ row }) => row));
  // A file without names is of use, but only for people who are listed already.
  const named = has("name", "firstName", "lastName") || people.length + read.questions.length > 0;
  const lacking = identified ? "a name" : "an e-mail address, a phone number or a handle";
  const value = {
    sheet,
    sheets,
    columns,
    missing: identified && named ? undefined : `No column was recognised as ${lacking}.`,
    questions: read.questions,
    kinds: groups,
    people,
    newScopes: [...granted].filter((scope) => !scopes.has(scope)),
    skipped: skipped.toSorted(byRow),
    notes: notes.filter(({ row }) => imported.has(row)).toSorted(byRow),
  };
  return { ok: true, value };
}

/** The person's entry after the import, or why the row is skipped. */
function planPerson(match: Match, proposed: ImportedKind): PlannedPerson | string {
  const { row, person: before } = match;
  const isOwner = before?.entry.kind === "owner";
  if (match.kind === "owner" && !isOwner)
    return "An import cannot make an owner. Transfer ownership in the Directory";
  const entry = mergeEntry(
    before?.entry,
    match,
    isOwner ? "owner" : (match.kind ?? before?.entry.kind ?? proposed),
  );
  if (before && isSame(entry, before.entry)) return { row, action: "keep", entry, before };
  // The time zone was checked when it was read, and checking it is slow.
  const issue = personEntry.safeParse({ ...entry, timeZone: undefined }).error?.issues[0];
  if (issue) {
    const labels: Partial<Record<PropertyKey, string>> = { ...ROSTER_FIELDS, identities: "Identities" };
    return `${labels[issue.path[0] ?? ""]}: ${issue.message}`;
  }
  if (maySignIn(entry, false) && !entry.identities.some(isEmail))
    return "It needs an e-mail address, to sign in with";
  return { row, action: before ? "change" : "add", entry, before };
}

function gainsOpenSpend({ grants, person }: Match): boolean {
  const spend = grants.filter(({ scope }) => scope === "spend");
  const held = person?.entry.scopes?.some(({ scope }) => scope === "spend");
  return !held && spend.length > 0 && spend.every(({ band }) => !band);
}

function isSame(merged: PersonEntry, before: PersonEntry): boolean {
  const keys = Object.keys(merged) as (keyof PersonEntry)[];
  return keys.every((key) => isDeepStrictEqual(merged[key], before[key]));
}

function firstIdentity({ identities }: Match): string {
  return identities[0] ?? "";
}

function byRow(a: RowRemark, b: RowRemark): number {
  return a.row - b.row;
}
