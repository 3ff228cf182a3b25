import type { Money } from "@/lib/contract/money";
import { scopeName } from "@/lib/contract/person";
import type { Notation } from "@/lib/contract/roster";
import { quoted, RowFault } from "./cell-fault";
import { splitList } from "./cell-list";
import { readAmount } from "./read-amount";

/** Without `band`, the row says nothing of one, so a band that the person has is kept. */
export type StatedGrant = { scope: string; band?: Money | "none" };

export type GrantContext = { currency: string; decimal: Notation["decimal"]; scopes: ReadonlySet<string> };

/** "pricing, spend (up to 5000.00 GBP), vendors (no limit)"; the brackets are optional. */
export function readGrants(cell: string, context: GrantContext): StatedGrant[] {
  return splitList(cell).flatMap((item): StatedGrant | StatedGrant[] => {
    if (context.scopes.has(item.toLowerCase())) return { scope: item.toLowerCase() };
    // "Pricing & Spend" is two scopes. "Health & Safety" is a new one.
    const joined = item
      .toLowerCase()
      .split(/ and |[&+/]/)
      .map((part) => part.trim());
    if (joined.every((part) => context.scopes.has(part))) return joined.map((scope) => ({ scope }));
    const [, name = item, band] =
      /^([^()]{1,40}?) ?\((?:up to )?([^()]+)\)$/i.exec(item) ?? /^(.{1,40}) up to (.+)$/i.exec(item) ?? [];
    const scope = scopeName.safeParse(name);
    if (!scope.success)
      throw new RowFault(`${quoted(name)} cannot be a scope. ${scope.error.issues[0]?.message}`);
    return { scope: scope.data, band: band ? readBand(band, context) : undefined };
  });
}

/** Applies a "Spend limit" cell. On a row that lists no scopes, a limit gives the spend scope. */
export function limitSpend(
  grants: readonly StatedGrant[],
  cell: string,
  context: GrantContext,
): StatedGrant[] {
  const spend = grants.find(({ scope }) => scope === "spend");
  if (!spend && /^\p{Sc}?0([.,]0+)?$/u.test(cell)) return [...grants];
  if (!spend && grants.length > 0)
    throw new RowFault("It has a spend limit, but spend is not among its scopes");
  if (spend?.band) throw new RowFault("It gives the spend limit twice, in its scopes and in a column");
  const limited = { scope: "spend", band: readBand(cell, context) };
  return spend ? grants.map((grant) => (grant.scope === "spend" ? limited : grant)) : [limited];
}

function readBand(text: string, { currency, decimal }: GrantContext): Money | "none" {
  return /^(no limit|unlimited)$/i.test(text) ? "none" : readAmount(text, currency, decimal);
}
