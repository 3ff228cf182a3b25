import type { ReactNode } from "react";
import { Who } from "@/components/ui/avatar";
import { controlsColumn, Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import type { Spending, Total } from "@/lib/domain/budgets/read-spending";
import { runPath } from "@/lib/domain/runs/run";
import { BudgetDialog } from "./budget-dialog";
import { NearlySpent } from "./budget-stats";
import { describeLimits, inCents } from "./wording";

export const TOTAL_COLUMNS = [
  { header: "Calls", align: "end", cell: ({ calls }: Total) => calls.toLocaleString("en") },
  { header: "Spent", align: "end", phone: "aside", cell: ({ spent }: Total) => inCents(spent) },
] as const;

type AgentsProps = { spending: Spending; month: string; editable: boolean };

export function AgentsTable({ spending: { agents, company }, month, editable }: AgentsProps): ReactNode {
  const spent = (total: Total, limit: string | null): ReactNode => (
    <div>
      {inCents(total.spent)}
      <NearlySpent total={total} limit={limit} />
    </div>
  );
  return (
    <Table
      label="Spending by agent"
      rows={agents}
      rowKey={({ id }) => id}
      empty={<p className="p-4 text-muted">There are no agents yet.</p>}
      columns={[
        { header: "Agent", cell: ({ name }) => <Who name={name} agent /> },
        {
          header: "Own limits",
          cell: ({ own }) => describeLimits(own) || <span className="text-muted">Shares the company's</span>,
        },
        { header: "Today", align: "end", cell: (agent) => spent(agent.today, agent.own.daily) },
        { header: month, align: "end", cell: (agent) => spent(agent.month, agent.own.monthly) },
        controlsColumn(
          "Change",
          (agent: Spending["agents"][number]) =>
            editable && !agent.retired && <BudgetDialog company={company} agent={agent} />,
        ),
      ]}
    />
  );
}

export function ModelsTable({ models }: Pick<Spending, "models">): ReactNode {
  return (
    <Table
      label="Spending by model"
      rows={models}
      rowKey={({ name }) => name ?? ""}
      columns={[
        { header: "Model", className: "wrap-anywhere", cell: ({ name }) => name ?? "Other spending" },
        ...TOTAL_COLUMNS,
      ]}
    />
  );
}

export function RunsTable({ runs }: Pick<Spending, "runs">): ReactNode {
  return (
    <Table
      label="Spending by run"
      rows={runs}
      rowKey={({ id }) => id}
      rowHref={({ agentId, name }) => runPath(agentId, name)}
      columns={[
        { header: "Run", className: "wrap-anywhere", cell: ({ name }) => name },
        { header: "Agent", cell: ({ agent }) => agent },
        { header: "First call", cell: ({ since }) => <Time value={since} /> },
        ...TOTAL_COLUMNS,
      ]}
    />
  );
}
