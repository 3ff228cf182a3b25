"use client";

import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { AddressField, OwnNetwork } from "@/components/connections/address-fields";
import { Field, Input } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import type { ListedUpstream } from "@/lib/domain/upstreams/list-upstreams";
import { setUpUpstream } from "@/lib/surfaces/web/actions/upstreams";

/** Adds an MCP server, or gives `upstream` a new address and credential. */
export function UpstreamDialog({ upstream }: { upstream?: Omit<ListedUpstream, "tools"> }): ReactNode {
  const kept = upstream && { id: upstream.id, name: upstream.name };
  return (
    <FormDialog
      {...(upstream
        ? {
            label: "Change address or token",
            variant: "menu",
            title: `Change ${upstream.name}`,
            submit: "Save",
            description: "Enter both again. At a new address, every tool becomes external.",
          }
        : {
            label: "Add MCP server",
            variant: "primary",
            icon: <Plus />,
            title: "Add an MCP server",
            submit: "Add server",
            description: "Each of its tools waits for you until you say otherwise.",
          })}
      success="MCP server saved"
      action={setUpUpstream}
      toInput={(data) => ({ ...Object.fromEntries(data), ...kept, allowPrivate: data.has("allowPrivate") })}
    >
      {!upstream && (
        <Field
          label="Name"
          name="name"
          hint="A short word in small letters, such as crm. It starts each tool's name."
        >
          <Input required maxLength={20} autoCapitalize="none" />
        </Field>
      )}
      <AddressField />
      <Field
        label="Token"
        name="credential"
        optional
        hint="Countersign keeps it encrypted. No agent ever gets it."
      >
        <Input type="password" autoComplete="new-password" />
      </Field>
      <OwnNetwork allowed={upstream?.allowPrivate} />
    </FormDialog>
  );
}
