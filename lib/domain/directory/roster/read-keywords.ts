import type { PersonKind } from "@/lib/contract/person";
import { wordKey } from "@/lib/platform/table/tidy-cell";
import { quoted, RowFault } from "./cell-fault";

/** Looks a cell up among space-separated keywords, whatever its case, accents and punctuation. */
export function keywords<T extends string>(words: Record<T, string>): (cell: string) => T | undefined {
  const entries = Object.entries(words) as [T, string][];
  const meanings = new Map(
    entries.flatMap(([meaning, list]) => list.split(/\s+/).map((word) => [word, meaning] as const)),
  );
  return (cell) => meanings.get(wordKey(cell));
}

export const kindOf = keywords<PersonKind>({
  owner: "owner",
  staff: "staff employee colleague",
  auditor: "auditor auditors",
  client: "client clients customer customers",
  supplier: "supplier suppliers vendor vendors",
  regulator: "regulator regulators",
});

const answerOf = keywords({
  yes: "yes y true 1 x ja oui si wahr vrai",
  no: "no n false 0 nein non falsch faux",
});

const statusOf = keywords({
  active: "active enabled current employed onleave aktiv actif activo",
  gone: `suspended archived inactive disabled blocked deactivated deleted terminated left leaver former
    offboarded resigned retired inaktiv inactif inactivo`,
});

export function readKind(cell: string): PersonKind {
  // A director is staff. The word is not among the kinds, or a column of job titles would be taken for them.
  const kind = wordKey(cell) === "director" ? "staff" : kindOf(cell);
  if (kind) return kind;
  throw new RowFault(`${quoted(cell)} is not a kind. Give staff, client, supplier, auditor or regulator`);
}

/** `whenYes` is what "yes" means in this column: active under "Enabled", gone under "Blocked". */
export function checkActive(heading: string, cell: string, whenYes: "active" | "gone"): void {
  const answer = answerOf(cell);
  const status = statusOf(cell);
  if (status === "gone") throw new RowFault(`The account is ${cell.toLowerCase()}`);
  if (!answer && !status) throw new RowFault(`${quoted(cell)} does not say whether the account is active`);
  if (answer && (answer === "yes") !== (whenYes === "active")) {
    const state = whenYes === "gone" ? "blocked" : "not active";
    throw new RowFault(`The account is ${state} (${heading || "status"}: ${cell})`);
  }
}
