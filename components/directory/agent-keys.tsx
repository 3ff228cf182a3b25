"use client";

import { KeyRound, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Card } from "@/components/ui/card";
import { Secret } from "@/components/ui/code";
import { EmptyState } from "@/components/ui/empty-state";
import { Field, Select } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { numberOf } from "@/components/ui/form-values";
import { type Column, controlsColumn, Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import type { KeyView } from "@/lib/domain/directory/views/list-agents";
import { newKey, revoke } from "@/lib/surfaces/web/actions/agents";

function showKey({ key }: { key: string }): ReactNode {
  return <Secret label="The new key" value={key} />;
}

function KeyActions({ id, agentId, hint, endsAt }: KeyView): ReactNode {
  return (
    <span className="flex justify-end gap-1">
      {!endsAt && (
        <FormDialog
          label="Rotate"
          size="sm"
          variant="ghost"
          title={`Rotate the key ending ${hint}`}
          submit="Make the new key"
          description="You get a new key now. The old one works on for a while, so that the agent can be moved over without a gap."
          action={newKey}
          result={showKey}
          toInput={(data) => ({ agentId, replaces: id, overlapHours: numberOf(data, "overlapHours") })}
        >
          <Field label="The old key stops" name="overlapHours">
            <Select defaultValue="24">
              <option value="0">At once</option>
              <option value="1">In an hour</option>
              <option value="24">In a day</option>
              <option value="168">In a week</option>
            </Select>
          </Field>
        </FormDialog>
      )}
      <ActionButton
        size="sm"
        variant="ghost"
        action={revoke}
        input={{ keyId: id }}
        success="Key revoked"
        confirm={{
          title: `Revoke the key ending ${hint}?`,
          description: "It stops working at once. Drafts already submitted with it stay as they are.",
          danger: true,
        }}
      >
        Revoke
      </ActionButton>
    </span>
  );
}

const COLUMNS: Column<KeyView>[] = [
  { header: "Key", cell: ({ hint }) => <span className="font-mono">…{hint}</span> },
  { header: "Made", cell: ({ createdAt }) => <Time value={createdAt} format="date" /> },
  {
    header: "Last used",
    cell: ({ usedAt }) => (usedAt ? <Time value={usedAt} format="relative" /> : "Never"),
  },
  { header: "Stops", cell: ({ endsAt }) => (endsAt ? <Time value={endsAt} /> : "When revoked") },
];

const ACTIONS: Column<KeyView> = controlsColumn("Change", (key) => <KeyActions {...key} />);

export function AgentKeys({
  agentId,
  keys,
  editable,
}: {
  agentId: string;
  keys: KeyView[];
  editable: boolean;
}): ReactNode {
  const add = (
    <FormDialog
      label="New key"
      size="sm"
      icon={<Plus />}
      title="Make another key"
      description="It is shown once. The agent's other keys go on working."
      submit="Make key"
      action={newKey}
      toInput={() => ({ agentId })}
      result={showKey}
    />
  );
  return (
    <Card title="Keys" flush actions={editable && add}>
      <Table
        label="Working keys"
        rows={keys}
        rowKey={({ id }) => id}
        columns={editable ? [...COLUMNS, ACTIONS] : COLUMNS}
        empty={
          <EmptyState icon={<KeyRound />} title="No working key">
            This agent cannot reach Countersign until it has one.
          </EmptyState>
        }
      />
    </Card>
  );
}
