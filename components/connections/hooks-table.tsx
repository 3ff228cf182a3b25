import { Webhook } from "lucide-react";
import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Who } from "@/components/ui/avatar";
import { Badge } from "@/components/ui/badge";
import { Section } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { type Column, controlsColumn, Table } from "@/components/ui/table";
import type { HookList, ListedHook } from "@/lib/domain/agent-hooks/list-hooks";
import { dropHook } from "@/lib/surfaces/web/actions/agent-hooks";
import { HookDialog } from "./hook-dialog";

const COLUMNS: Column<ListedHook>[] = [
  { header: "Agent", cell: ({ agent }) => <Who name={agent} agent /> },
  { header: "Told at", cell: ({ host }) => host },
  {
    header: "Status",
    cell: ({ switchedOff }) =>
      switchedOff ? (
        <Badge tone="danger">Off: it asked not to be called</Badge>
      ) : (
        <Badge tone="success">On</Badge>
      ),
  },
];

const CHANGES: Column<ListedHook> = controlsColumn("Changes", (hook) => (
  <div className="flex justify-end gap-2">
    <HookDialog hook={hook} />
    <ActionButton
      size="sm"
      variant="ghost"
      action={dropHook}
      input={{ agentId: hook.agentId }}
      success="Webhook removed"
      confirm={{
        title: `Stop telling ${hook.agent}?`,
        description: "It can still ask about its drafts.",
        danger: true,
      }}
    >
      Remove
    </ActionButton>
  </div>
));

export function HooksTable({ hooks, agentsWithout, editable }: HookList & { editable: boolean }): ReactNode {
  return (
    <Section
      title="Webhooks to agents"
      description="An agent with a webhook is told of each decision and outcome, so it need not keep asking."
      actions={editable && agentsWithout.length > 0 && <HookDialog agents={agentsWithout} />}
    >
      <Table
        label="Webhooks to agents"
        rows={hooks}
        rowKey={({ agentId }) => agentId}
        columns={editable ? [...COLUMNS, CHANGES] : COLUMNS}
        empty={
          <EmptyState icon={<Webhook />} title="No webhooks yet">
            Agents do not need one: they can wait on a draft for the answer.
          </EmptyState>
        }
      />
    </Section>
  );
}
