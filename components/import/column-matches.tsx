"use client";

import type { ReactNode } from "react";
import { Section } from "@/components/ui/card";
import { Disclosure } from "@/components/ui/disclosure";
import { Field, Select } from "@/components/ui/field";
import { FIELD_NAMES, ROSTER_FIELDS, type RosterColumn } from "@/lib/contract/roster";
import type { Choosing } from "./open-choices";

const MOST_SHOWN_AT_ONCE = 12;

export function ColumnMatches({
  columns,
  choices,
  onChoose,
}: Choosing & { columns: RosterColumn[] }): ReactNode {
  const all = columns
    .map((column, at) => ({ ...column, number: at + 1 }))
    .filter(({ field, example, secret }) => field ?? (example || secret));
  // An export has dozens of columns that nobody wants. One that was corrected stays where it was.
  const folds = all.length > MOST_SHOWN_AT_ONCE;
  const folded = all.filter(({ recognised }) => folds && !recognised);

  const grid = (shown: typeof all): ReactNode => (
    <div className="grid grid-cols-2 gap-4 lg:grid-cols-4">
      {shown.map(({ heading, number, field, example, secret }) => (
        <Field
          key={number}
          label={<span className="line-clamp-1 break-all">{heading || `Column ${number}`}</span>}
          hint={
            <span className="line-clamp-1 break-all">{secret ? "Passwords are never read" : example}</span>
          }
        >
          <Select
            disabled={secret}
            value={choices.columns?.[number] ?? field ?? "ignore"}
            onChange={({ target }) => {
              const chosen = FIELD_NAMES.find((name) => name === target.value) ?? "ignore";
              onChoose({ columns: { ...choices.columns, [number]: chosen } });
            }}
          >
            <option value="ignore">Do not import</option>
            {FIELD_NAMES.map((name) => (
              <option key={name} value={name}>
                {ROSTER_FIELDS[name]}
              </option>
            ))}
          </Select>
        </Field>
      ))}
    </div>
  );

  return (
    <Section title="Columns" description="What each column was taken to hold. Correct any that is wrong.">
      {grid(all.filter((column) => !folded.includes(column)))}
      {folded.length > 0 && (
        <Disclosure summary={`Other columns (${folded.length})`}>{grid(folded)}</Disclosure>
      )}
    </Section>
  );
}
