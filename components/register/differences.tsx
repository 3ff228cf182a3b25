import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { Difference } from "@/lib/domain/register/compare-registers";

/** A class comes and goes with its line about broken rules, which is then news only if it lets drafts go. */
function isWorthTelling({ key, before, after, loosens }: Difference): boolean {
  return !key.startsWith("breaks:") || loosens || Boolean(before && after);
}

export function Differences({ changes }: { changes: Difference[] }): ReactNode {
  return (
    <ul className="grid gap-3 text-sm">
      {changes.filter(isWorthTelling).map(({ key, label, before, after, loosens }) => (
        <li key={key} className="grid gap-1">
          <p className="flex flex-wrap items-center gap-2 font-medium">
            {label} {loosens && <Badge tone="warning">Loosens</Badge>}
          </p>
          {before && <Side word={after ? "Was" : "Removed"}>{before}</Side>}
          {after && <Side word={before ? "Now" : "Added"}>{after}</Side>}
        </li>
      ))}
    </ul>
  );
}

function Side({
  word,
  children,
}: {
  word: "Was" | "Now" | "Added" | "Removed";
  children: string;
}): ReactNode {
  const gone = word === "Was" || word === "Removed";
  return (
    <p className="flex gap-3">
      <span className="w-16 shrink-0 text-muted">{word}</span>
      {gone ? (
        <del className="min-w-0 text-muted">{children}</del>
      ) : (
        <ins className="min-w-0 no-underline">{children}</ins>
      )}
    </p>
  );
}
