import { BadgeCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { RevisionContext } from "@/lib/contract/draft";
import { MarkedText } from "./marked-text";
import { Part } from "./part";

/** What the agent offers in support. None of it is sent. */
export function Grounds({
  context: { reason, evidence },
  earlier,
}: {
  context: RevisionContext;
  earlier?: RevisionContext;
}): ReactNode {
  return (
    <>
      {reason && (
        <Part title="The agent's reason">
          <p>
            <MarkedText text={reason} />
          </p>
        </Part>
      )}
      {evidence.length > 0 && (
        <Part title="Evidence">
          <ol id="evidence" className="grid grid-cols-1 gap-2">
            {evidence.map(({ source, quote, url, supports, addedBy, verified, sourceVersion }, i) => (
              <li
                key={i}
                id={`evidence-${i + 1}`}
                className="grid scroll-my-24 grid-cols-1 gap-1.5 rounded-lg border px-3 py-2.5 target:border-accent"
              >
                <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm">
                  <span className="text-muted tabular-nums">{i + 1}</span>
                  <span className="me-auto min-w-0 font-medium">
                    <MarkedText text={source} />
                  </span>
                  {earlier && !earlier.evidence.some((item) => item.quote === quote) && (
                    <Badge tone="accent">New</Badge>
                  )}
                  {verified ? (
                    <Badge tone="success" icon={<BadgeCheck />}>
                      Verified in version {sourceVersion}
                    </Badge>
                  ) : (
                    <Badge tone="warning">The agent's own word</Badge>
                  )}
                </p>
                <blockquote className="border-s-2 border-line-strong ps-3">
                  <MarkedText text={quote} />
                </blockquote>
                {Object.entries({
                  "Offered for": supports,
                  "Added by": addedBy,
                  "Its address, not checked": url,
                }).map(
                  ([label, text]) =>
                    text && (
                      <p key={label} className="text-xs text-muted">
                        {label}: <MarkedText text={text} />
                      </p>
                    ),
                )}
              </li>
            ))}
          </ol>
        </Part>
      )}
    </>
  );
}
