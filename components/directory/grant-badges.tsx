import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { bandWords } from "@/lib/contract/describe-grant";
import type { Grant } from "@/lib/contract/person";

export function GrantBadges({ grants }: { grants: (Grant & { lender?: string })[] }): ReactNode {
  if (grants.length === 0) return null;
  const words = grants.map((grant) =>
    [grant.scope, bandWords(grant), grant.lender && `for ${grant.lender}`].filter(Boolean).join(" "),
  );
  return (
    <span className="flex flex-wrap gap-1">
      {[...new Set(words)].map((text) => (
        <Badge key={text} className="h-auto min-h-5 whitespace-normal">
          {text}
        </Badge>
      ))}
    </span>
  );
}
