"use client";

import type { ReactNode } from "react";
import { Field, Input } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { stopSuppressing } from "@/lib/surfaces/web/actions/suppression";

export function StopSuppressing({ value, name }: { value: string; name: string }): ReactNode {
  return (
    <FormDialog
      label="Remove"
      variant="ghost"
      size="sm"
      title={`Take ${name} off the list?`}
      description="Agents will be able to write to them again."
      submit="Take off the list"
      action={stopSuppressing}
      input={{ value }}
      success="Taken off the list"
    >
      <Field label="Why" name="reason" optional>
        <Input maxLength={500} />
      </Field>
    </FormDialog>
  );
}
