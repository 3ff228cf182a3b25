import type { ReactNode } from "react";
import { Who } from "@/components/ui/avatar";
import { type Column, Table } from "@/components/ui/table";
import type { AgentEntry } from "@/lib/contract/agent";
import { ActBadges } from "./agent-rights";
import { RIGHT_NAMES } from "./wording";

type Props<Agent> = { agents: Agent[]; more?: Column<Agent>[]; empty?: ReactNode };

export function AgentsTable<Agent extends AgentEntry & { id: string }>({
  agents,
  more = [],
  empty,
}: Props<Agent>): ReactNode {
  return (
    <Table
      label="Agents"
      rows={agents}
      rowKey={({ id }) => id}
      rowHref={({ id }) => `/directory/agents/${id}`}
      empty={empty}
      columns={[
        { header: "Agent", cell: ({ name, address }) => <Who agent name={name} detail={address} /> },
        { header: RIGHT_NAMES.commit, cell: ({ may }) => <ActBadges may={may} right="commit" /> },
        { header: RIGHT_NAMES.propose, cell: ({ may }) => <ActBadges may={may} right="propose" /> },
        ...more,
      ]}
    />
  );
}
