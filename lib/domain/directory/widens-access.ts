import { type Rights, type Right } from "@/lib/contract/agent";
import { toUnits } from "@/lib/contract/money";
import type { Grant, PersonEntry } from "@/lib/contract/person";

function isWithin(grant: Grant, held: Grant): boolean {
  if (grant.scope !== held.scope) return false;
  if (!held.upTo) return true;
  return !!grant.upTo && grant.currency === held.currency && toUnits(grant.upTo) <= toUnits(held.upTo);
}

/** `borrows` is whether a delegation to them is running or still to come. */
export function maySignIn({ kind, scopes = [] }: PersonEntry, borrows: boolean): boolean {
  return kind === "owner" || kind === "auditor" || (kind === "staff" && (scopes.length > 0 || borrows));
}

/** Whether a change lets anyone see or approve more than before. Both entries must be normalised. */
export function widensAccess(before: PersonEntry | null, after: PersonEntry, borrows: boolean): boolean {
  if (!maySignIn(after, borrows)) return false;
  if (before?.kind !== after.kind) return true;
  return (
    after.identities.some((identity) => !before.identities.includes(identity)) ||
    (after.scopes ?? []).some((grant) => !before.scopes?.some((held) => isWithin(grant, held))) ||
    (after.accessUntil ?? "never") > (before.accessUntil ?? "never")
  );
}

const RANK: Record<Right, number> = { none: 0, propose: 1, commit: 2 };

/** Dropping a named tool's right widens too, where the right for all tools is greater. */
export function widensRights(before: Rights, after: Rights): boolean {
  const rank = (may: Rights, act: string): number =>
    RANK[may[act] ?? (act.startsWith("tool:") ? may.tool : undefined) ?? "none"];
  return Object.keys({ ...before, ...after }).some((act) => rank(after, act) > rank(before, act));
}
