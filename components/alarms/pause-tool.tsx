"use client";

import { Pause } from "lucide-react";
import type { ReactNode } from "react";
import { Field, Input, Select } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { optionalOf } from "@/components/ui/form-values";
import { startPause } from "@/lib/surfaces/web/actions/banners";

export function PauseTool({
  agents,
}: {
  agents: { id: string; name: string; paused: boolean }[];
}): ReactNode {
  return (
    <FormDialog
      variant="tool"
      icon={<Pause />}
      label="Pause"
      title="Pause what agents send?"
      description="Nothing is released until you resume. Drafts still arrive and can be decided, and their clocks keep running."
      submit="Pause now"
      danger
      action={startPause}
      toInput={(data) => ({ agentId: optionalOf(data, "agentId"), reason: optionalOf(data, "reason") })}
      success="Paused"
    >
      <Field label="What to pause" name="agentId">
        <Select>
          <option value="">Everything</option>
          {agents.map(({ id, name, paused }) => (
            <option key={id} value={id} disabled={paused}>
              Only {name}
            </option>
          ))}
        </Select>
      </Field>
      <Field label="Why" name="reason" optional>
        <Input maxLength={500} />
      </Field>
    </FormDialog>
  );
}
