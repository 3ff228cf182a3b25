import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Notice } from "@/components/ui/notice";
import { capitalise } from "@/lib/contract/wording";
import { inPlainWords } from "@/lib/domain/ledger/difference";
import type { TracedStep } from "@/lib/domain/runs/read-run-trace";
import { EntryLink } from "./entry-link";
import { Notes } from "./entry-story";
import { PlainFields } from "./exact-text";

export function RunSteps({ steps }: { steps: readonly TracedStep[] }): ReactNode {
  if (steps.length === 0) return <p className="text-muted">It recorded no steps here.</p>;
  return (
    <ol className="divide-y rounded-xl border">
      {steps.map(({ entry, number, kind = "", name = "[erased]", fault, ...step }) => (
        <li key={entry.index} className="grid grid-cols-1 gap-2 px-4 py-3 text-sm">
          <p className="flex flex-wrap items-center gap-x-2">
            <span className="text-muted tabular-nums">{number}</span>
            <Badge>{capitalise(kind)}</Badge>
            <bdi className="me-auto min-w-0 font-medium">{name}</bdi>
            <EntryLink index={entry.index} at={entry.at} />
          </p>
          {fault && (
            <Notice tone="danger" title="This does not match the signed Record">
              {fault}
            </Notice>
          )}
          <PlainFields
            fields={{
              Version: step.version,
              Text: step.text,
              Score: step.score?.toString(),
              Why: step.reason,
              Input: inPlainWords(step.input),
              Result: inPlainWords(step.result),
            }}
          />
          <Notes notes={entry.notes} />
        </li>
      ))}
    </ol>
  );
}
