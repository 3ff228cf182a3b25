import type { Grant, Role } from "@/lib/contract/person";
import { sha256Hex } from "@/lib/proof/digest";
import { existing, type Read } from "../record/read";
import type { Row } from "../record/rows";
import { localDate } from "./availability";
import { readCompany } from "./company";

/** A scope that a person can use now: their own, or lent by `via`, with the lender's band. */
export type Holding = Grant & { via?: string };

/** The owner's holdings are empty, because the owner covers everything. No role means no sign-in. */
export type Standing = { role: Role | null; holdings: Holding[] };

export async function standingOf(read: Read, person: Row<"Person">): Promise<Standing> {
  const { active, kind, accessUntil } = person;
  if (active && kind === "owner") return { role: "owner", holdings: [] };
  if (active && kind === "auditor") {
    const today = localDate(person.timeZone ?? (await readCompany(read)).timeZone, read.now);
    return { role: accessUntil && today > accessUntil ? null : "auditor", holdings: [] };
  }
  if (!active || kind !== "staff") return { role: null, holdings: [] };
  const holdings = [...person.grants, ...(await borrowedBy(read, person))];
  return { role: holdings.length > 0 ? "director" : null, holdings };
}

/** Only the lender's own grants count, so a delegation cannot be passed on and ends with the grant. */
async function borrowedBy(read: Read, person: Row<"Person">): Promise<Holding[]> {
  const holdings: Holding[] = [];
  for (const { fromId, scopes, startsAt, endsAt } of await read.all("Delegation", { toId: person.id })) {
    if (read.now < startsAt || read.now >= endsAt) continue;
    const lender = await existing(read, "Person", fromId);
    if (!lender.active || lender.kind !== "staff") continue;
    for (const grant of lender.grants)
      if (scopes.includes(grant.scope)) holdings.push({ ...grant, via: fromId });
  }
  return holdings;
}

/** How a leaf names a scope, since the owner's own words do not belong in what can never be erased. */
export function scopeId(name: string): string {
  return `scp_${sha256Hex(name).slice(0, 16)}`;
}
