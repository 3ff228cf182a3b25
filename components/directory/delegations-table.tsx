import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Badge } from "@/components/ui/badge";
import { type Column, controlsColumn, Table } from "@/components/ui/table";
import type { DelegationView } from "@/lib/domain/directory/views/list-delegations";
import { takeBackScopes } from "@/lib/surfaces/web/actions/directory";
import { daysWords } from "./wording";

const COLUMNS: Column<DelegationView>[] = [
  {
    header: "Delegation",
    cell: ({ lender, delegate }) => (
      <>
        <bdi className="font-medium">{delegate.name}</bdi> for <bdi>{lender.name}</bdi>
      </>
    ),
  },
  { header: "Scopes", cell: ({ scopes }) => scopes.join(", ") || "None that the lender still holds" },
  {
    header: "Days",
    cell: ({ days, running }) => (
      <>
        {daysWords(days)} {running && <Badge tone="accent">Now</Badge>}
      </>
    ),
  },
];

const END: Column<DelegationView> = controlsColumn("End", ({ id, delegate }) => (
  <ActionButton
    size="sm"
    variant="ghost"
    action={takeBackScopes}
    input={{ delegationId: id }}
    success="Delegation ended"
    confirm={{
      title: `End this delegation to ${delegate.name}?`,
      description: "What they approved under it that has not yet left goes back to the inbox.",
      submit: "End delegation",
    }}
  >
    End
  </ActionButton>
));

export function DelegationsTable({
  delegations,
  editable,
}: {
  delegations: DelegationView[];
  editable: boolean;
}): ReactNode {
  return (
    <Table
      label="Delegations"
      rows={delegations}
      rowKey={({ id }) => id}
      columns={editable ? [...COLUMNS, END] : COLUMNS}
    />
  );
}
