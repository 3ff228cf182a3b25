import type { ReactNode } from "react";
import { Fact, Facts } from "@/components/ui/facts";
import { compareRevisions, type Stretch } from "@/lib/domain/inbox/compare-revisions";
import type { Sheet } from "@/lib/domain/inbox/read-sheet";
import { fieldsOf, MOST_FIELDS } from "@/lib/domain/signature/payload-fields";
import { MarkedText } from "./marked-text";
import { Part } from "./part";

/** How much of an unchanged passage is kept on each side of a change. The whole text is shown above. */
const CONTEXT = 60;

export function WhatChanged({ sheet: { previous, door, draft } }: { sheet: Sheet }): ReactNode {
  if (!previous) return null;
  const changes = compareRevisions(previous.payload, door.payload);
  const asked = draft.decision?.type === "returned" && draft.state === "waiting" ? draft.decision : undefined;
  return (
    <Part title={`What ${previous.editor ?? "the agent"} changed since revision ${previous.revision.number}`}>
      <div className="grid grid-cols-1 gap-3 rounded-lg border px-3 py-2.5 text-sm">
        {asked && (
          <p className="text-muted">
            {asked.by} asked: “<MarkedText text={asked.words} />”
          </p>
        )}
        {changes.length > 0 ? (
          <Facts className="grid-cols-[4.5rem_minmax(0,1fr)]">
            {changes.map(({ label, stretches }) => (
              <Fact key={label} label={<MarkedText text={label} />}>
                {stretches.map(draw)}
              </Fact>
            ))}
          </Facts>
        ) : (
          <p>No words or values differ.</p>
        )}
        {fieldsOf(door.payload).length === MOST_FIELDS && (
          <p className="text-muted">Only its first {MOST_FIELDS} values are compared.</p>
        )}
      </div>
    </Part>
  );
}

function draw({ value, added, removed }: Stretch, key: number): ReactNode {
  if (added || removed) {
    const Change = added ? "ins" : "del";
    return (
      <Change
        key={key}
        className={
          added
            ? "rounded-sm bg-success-soft px-0.5 text-success"
            : "rounded-sm bg-danger-soft px-0.5 text-danger"
        }
      >
        <MarkedText text={value} />
      </Change>
    );
  }
  const letters = Array.from(value);
  const short =
    letters.length > 3 * CONTEXT
      ? [...letters.slice(0, CONTEXT), " … ", ...letters.slice(-CONTEXT)]
      : letters;
  return <MarkedText key={key} text={short.join("")} />;
}
