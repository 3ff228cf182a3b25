import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { Who } from "@/components/ui/avatar";
import { type Column, Table } from "@/components/ui/table";
import { bandWords } from "@/lib/contract/describe-grant";
import type { PersonKind } from "@/lib/contract/person";
import type { Holding } from "@/lib/domain/directory/standing";

export type GridRow = { id: string; name: string; kind: PersonKind; holdings: Holding[]; away?: boolean };

function Held({ holding, lender }: { holding?: Holding; lender?: string }): ReactNode {
  return (
    <span className="block whitespace-nowrap">
      {(holding && bandWords(holding)) ?? (
        <>
          <Check className="inline text-success" />
          <span className="sr-only">Any amount</span>
        </>
      )}
      {lender && <span className="block text-xs text-muted">for {lender}</span>}
    </span>
  );
}

/** `rows` are those shown; lenders' names come from `everyone`. */
export function ScopeGrid({
  scopes,
  rows,
  everyone = rows,
}: {
  scopes: string[];
  rows: GridRow[];
  everyone?: GridRow[];
}): ReactNode {
  const names = new Map(everyone.map(({ id, name }) => [id, name]));
  const columns = scopes.map((scope): Column<GridRow> => ({
    header: scope,
    cell: ({ kind, holdings }) =>
      kind === "owner" ? (
        <Held />
      ) : (
        holdings
          .filter((holding) => holding.scope === scope)
          .map((holding, index) => (
            <Held key={index} holding={holding} lender={holding.via && names.get(holding.via)} />
          ))
      ),
  }));
  const person: Column<GridRow> = {
    header: "Person",
    className: "whitespace-nowrap",
    cell: ({ name, kind, away }) => (
      <Who name={name} detail={`${kind === "owner" ? "Owner" : "Director"}${away ? ", on leave" : ""}`} />
    ),
  };
  return (
    <Table
      label="Who holds which scope"
      rows={rows}
      rowKey={({ id }) => id}
      rowHref={({ id }) => `/directory/people/${id}`}
      columns={[person, ...columns]}
      phone="scroll"
    />
  );
}
