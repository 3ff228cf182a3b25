"use client";

import { Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Field, Input, Textarea } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { filesOf, optionalOf } from "@/components/ui/form-values";
import { approveSource } from "@/lib/surfaces/web/actions/sources";
import { FileInput } from "./file-input";

export function SourceEditor({ replaces }: { replaces?: { name: string; version: number } }): ReactNode {
  const router = useRouter();
  return (
    <FormDialog
      wide
      variant="primary"
      icon={<Plus />}
      label={replaces ? "New version" : "Add a source"}
      title={replaces ? `A new version of ${replaces.name}` : "Add a source"}
      description="Every price, percentage and date in it can then support an agent's draft."
      submit="Save source"
      action={approveSource}
      toInput={(data) => ({
        name: replaces?.name ?? data.get("name"),
        version: replaces?.version,
        text: optionalOf(data, "text"),
        file: filesOf(data, "file")[0],
      })}
      success={({ version }) => `Version ${version} is in use`}
      onSuccess={() => router.push("/register/sources")}
    >
      {!replaces && (
        <Field label="Name" name="name" hint="Agents cite it by this name, such as rate-card.">
          <Input required maxLength={200} />
        </Field>
      )}
      <Field label="Paste its text" name="text">
        <Textarea rows={8} />
      </Field>
      <Field label="Or choose a file" name="file" hint="txt, Markdown, CSV or PDF. Only its text is kept.">
        <FileInput accept=".txt,.md,.markdown,.csv,.pdf" />
      </Field>
    </FormDialog>
  );
}
