import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import { BASES, dollars } from "@/lib/contract/budget";
import type { RunSpending } from "@/lib/domain/budgets/read-run-spending";

export function RunCalls({ spending: { total, calls } }: { spending: RunSpending }): ReactNode {
  return (
    <Card title="What it spent" description={`${dollars(total.spent)} in all.`} flush>
      <Table
        label="The run's calls"
        rows={calls}
        rowKey={({ id }) => id}
        columns={[
          { header: "For", className: "wrap-anywhere", cell: ({ purpose }) => <bdi>{purpose}</bdi> },
          { header: "When", cell: ({ openedAt }) => <Time value={openedAt} /> },
          { header: "Basis", cell: ({ basis }) => (basis ? BASES[basis] : "reserved, and under way") },
          {
            header: "Cost",
            align: "end",
            phone: "aside",
            cell: ({ cost, reserved }) => dollars(cost ?? reserved),
          },
        ]}
      />
    </Card>
  );
}
