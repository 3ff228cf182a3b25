import { formatMoney } from "./money";
import type { Grant } from "./person";

/** "up to £5,000", or nothing for a grant with no band. */
export function bandWords({ upTo, currency }: Grant): string | undefined {
  return upTo && currency && `up to ${formatMoney({ amount: upTo, currency }).replace(/\.0+$/, "")}`;
}

/** Spend says when it has no band, since that is easily missed and costs the most. */
export function describeGrant(grant: Grant): string {
  const band = bandWords(grant) ?? (grant.scope === "spend" && "with no limit");
  return band ? `${grant.scope} ${band}` : grant.scope;
}
