"use client";

import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Field, Input, Textarea } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { filesOf, optionalOf, textOf } from "@/components/ui/form-values";
import { suppress } from "@/lib/surfaces/web/actions/suppression";
import { FileInput } from "./file-input";

export function SuppressionEditor(): ReactNode {
  return (
    <FormDialog
      wide
      variant="primary"
      icon={<Plus />}
      label="Add to the list"
      title="Add to the suppression list"
      description="Drafts to them that have not left yet are refused too."
      submit="Suppress"
      action={suppress}
      toInput={(data) => ({
        text: optionalOf(data, "text"),
        file: filesOf(data, "file")[0],
        reason: textOf(data, "reason"),
      })}
      success={({ added, already }) => `${added} added${already > 0 ? `, ${already} listed already` : ""}`}
    >
      <Field
        label="Addresses, numbers or domains"
        name="text"
        hint="One a line. A domain covers every address at it and under it."
      >
        <Textarea rows={6} autoCapitalize="off" spellCheck={false} />
      </Field>
      <Field
        label="Or a CSV or Excel file"
        name="file"
        hint="Columns headed Email, Phone or Domain are read, or else the first. A Reason column is kept."
      >
        <FileInput accept=".csv,.txt,.xlsx" />
      </Field>
      <Field label="Reason" name="reason">
        <Input required maxLength={500} placeholder="Asked not to be contacted" />
      </Field>
    </FormDialog>
  );
}
