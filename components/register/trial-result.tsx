import type { ReactNode } from "react";
import { countOf } from "@/lib/contract/wording";
import type { Trial } from "@/lib/domain/register/trial/try-register";
import { Differences } from "./differences";

function summary({ changes, tried, more, differing }: Trial): string {
  if (changes.length === 0) return "Nothing has been changed yet.";
  if (tried === 0) return "There are no drafts from the last 30 days to try it on.";
  const among = more
    ? `the latest ${countOf(tried, "draft")}`
    : `${countOf(tried, "draft")} from the last 30 days`;
  return `${differing || "None"} of ${among} would have gone differently.`;
}

export function TrialResult({ trial }: { trial: Trial }): ReactNode {
  const { changes, examples, differing } = trial;
  return (
    <div
      role="status"
      ref={(element) => element?.scrollIntoView({ block: "nearest" })}
      className="grid gap-3 rounded-lg border bg-sunken p-3 text-sm"
    >
      <p className="font-semibold">{summary(trial)}</p>
      <Differences changes={changes} />
      {examples.length > 0 && (
        <ul className="max-h-64 divide-y overflow-y-auto rounded-md border bg-surface">
          {examples.map(({ id, title, before, after, reason }) => (
            <li key={id} className="px-3 py-2">
              <a href={`/inbox/${id}`} target="_blank" rel="noreferrer" className="link font-medium">
                {title}
              </a>
              <p>
                {before} → <strong className="font-medium">{after}</strong>
              </p>
              <p className="text-muted">{reason}</p>
            </li>
          ))}
        </ul>
      )}
      {differing > examples.length && <p className="text-muted">The latest {examples.length} are listed.</p>}
    </div>
  );
}
