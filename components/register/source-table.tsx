import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import type { SourceVersion } from "@/lib/domain/evidence/read-sources";

type SourceTableProps = { label: string; sources: SourceVersion[]; unused: string; empty?: ReactNode };

export function SourceTable({ sources, unused, ...table }: SourceTableProps): ReactNode {
  return (
    <Table
      {...table}
      rows={sources}
      rowKey={({ id }) => id}
      rowHref={({ id }) => `/register/sources/${id}`}
      columns={[
        { header: "Source", cell: ({ name }) => name },
        { header: "Version", cell: ({ version }) => version },
        { header: "Saved by", cell: ({ by }) => by },
        { header: "Saved", cell: ({ createdAt }) => <Time value={createdAt} /> },
        {
          header: "State",
          phone: "aside",
          cell: ({ current }) => (current ? <Badge tone="success">In use</Badge> : <Badge>{unused}</Badge>),
        },
      ]}
    />
  );
}
