"use client";

import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Section } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Stat, Stats } from "@/components/ui/stat";
import { Table } from "@/components/ui/table";
import type { ImportPreview, PreviewedPerson, RowRemark, Sample } from "@/lib/contract/roster";
import { inWords } from "@/lib/contract/text";

const ROWS_AT_FIRST = 10;

export function PlannedChanges({ preview }: { preview: ImportPreview }): ReactNode {
  const { added, changed, unchanged, skipped, notes, newScopes } = preview;
  const counts = {
    "To add": added.total,
    "To change": changed.total,
    Unchanged: unchanged,
    Skipped: skipped.total,
  };
  return (
    <Section title="Preview" className="gap-5">
      <Stats>
        {Object.entries(counts).map(([label, count]) => (
          <Stat key={label} label={label} value={count.toLocaleString("en")} />
        ))}
      </Stats>
      {newScopes.length > 0 && (
        <Notice
          tone="warning"
          title={`New ${newScopes.length > 1 ? "scopes" : "scope"}: ${inWords(newScopes)}`}
        >
          The import creates what is not a scope yet. Check the spelling.
        </Notice>
      )}
      <RowList title="Skipped rows" sample={skipped} heading="Why" cell={reasonOf} />
      <RowList title="Worth checking" sample={notes} heading="Note" cell={reasonOf} />
      <RowList title="People to change" sample={changed} heading="Change" cell={detailsOf} />
      <RowList title="People to add" sample={added} heading="Details" cell={detailsOf} />
    </Section>
  );
}

function reasonOf({ reason }: RowRemark): ReactNode {
  return reason;
}

function detailsOf({ details }: PreviewedPerson): ReactNode {
  return (
    <ul className="flex flex-wrap gap-x-5 gap-y-0.5">
      {details.map(({ label, is, was }) => (
        <li key={label}>
          <span className="text-muted">{label}</span> {is}
          {was && <span className="text-muted"> (was {was})</span>}
        </li>
      ))}
    </ul>
  );
}

type RowListProps<Row> = {
  title: string;
  sample: Sample<Row>;
  heading: string;
  cell: (row: Row) => ReactNode;
};

function RowList<Row extends { row: number; name: string }>(props: RowListProps<Row>): ReactNode {
  const { title, sample, heading, cell } = props;
  const [most, setMost] = useState(ROWS_AT_FIRST);
  if (sample.total === 0) return null;
  const shown = sample.rows.slice(0, most);
  return (
    <div className="flex min-w-0 flex-col gap-2">
      <h3 className="font-semibold">{title}</h3>
      <Table
        label={title}
        rows={shown}
        rowKey={(row) => shown.indexOf(row)}
        columns={[
          {
            header: "Name",
            cell: ({ name }) => name || "No name",
            className: "font-medium wrap-anywhere md:w-52",
          },
          { header: heading, cell, className: "wrap-anywhere phone:before:hidden" },
          {
            header: "Row",
            cell: ({ row }) => <span className="phone:before:content-['Row_']">{row}</span>,
            align: "end",
            phone: "aside",
            className: "w-16 text-muted",
          },
        ]}
      />
      {shown.length < sample.total && (
        <p className="flex items-center gap-3 text-sm text-muted">
          The first {shown.length.toLocaleString("en")} of {sample.total.toLocaleString("en")}
          {shown.length < sample.rows.length && (
            <Button size="sm" onClick={() => setMost(most * 10)}>
              Show more
            </Button>
          )}
        </p>
      )}
    </div>
  );
}
