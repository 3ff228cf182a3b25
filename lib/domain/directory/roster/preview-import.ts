import { describeGrant } from "@/lib/contract/describe-grant";
import type { PersonEntry } from "@/lib/contract/person";
import { type ImportPreview, type PreviewedPerson, ROSTER_FIELDS, type Sample } from "@/lib/contract/roster";
import { sha256Hex } from "@/lib/proof/digest";
import { maySignIn } from "../widens-access";
import type { ImportPlan, PlannedPerson } from "./plan-import";
import { ROSTER_HEADINGS, rosterCells } from "./write-roster";

/** A plan in words, with at most `most` rows of each list. */
export function previewImport(plan: ImportPlan, most: number): ImportPreview {
  const { people, skipped, notes, ...reading } = plan;
  const listed = (wanted: PlannedPerson["action"]): Sample<PreviewedPerson> => {
    const all = people.filter(({ action }) => action === wanted);
    // Whoever could sign in comes first, so that a long list cannot bury them.
    const first = all
      .toSorted((a, b) => Number(maySignIn(b.entry, false)) - Number(maySignIn(a.entry, false)))
      .slice(0, most);
    return { total: all.length, rows: first.map(describePerson) };
  };
  return {
    ...reading,
    fingerprint: fingerprintOf(plan),
    added: listed("add"),
    changed: listed("change"),
    unchanged: people.filter(({ action }) => action === "keep").length,
    skipped: { total: skipped.length, rows: skipped.slice(0, most) },
    notes: { total: notes.length, rows: notes.slice(0, most) },
  };
}

export function fingerprintOf({ people, newScopes }: ImportPlan): string {
  const changes = people
    .filter(({ action }) => action !== "keep")
    .map(({ entry, before }) => [entry, before?.id, before?.version]);
  return sha256Hex(JSON.stringify([changes, newScopes]));
}

function describePerson({ row, entry, before }: PlannedPerson): PreviewedPerson {
  const old = before && cellsOf(before.entry);
  const details = cellsOf(entry)
    .map((is, at) => ({ label: ROSTER_HEADINGS[at] ?? "", is, was: old?.[at] }))
    .filter(({ label, is, was }) => is !== (was ?? "") && (before || label !== ROSTER_FIELDS.name));
  return { row, name: entry.name, details };
}

function cellsOf(entry: PersonEntry): string[] {
  const scopes = entry.scopes?.map(describeGrant).join(", ") ?? "";
  return rosterCells(entry).with(ROSTER_HEADINGS.indexOf(ROSTER_FIELDS.scopes), scopes);
}
