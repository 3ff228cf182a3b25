"use client";

import { Pencil } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { EditDialog } from "@/components/register/edit-dialog";
import { Field, Select } from "@/components/ui/field";
import { optionalOf } from "@/components/ui/form-values";
import type { RegisterSettings } from "@/lib/contract/register";
import { CARRIED_WORDS } from "@/lib/contract/register-words";

type ConnectorFieldProps = { name: string; connectors: string[]; value?: string };

export function ConnectorField({ name, connectors, value }: ConnectorFieldProps): ReactNode {
  const hint = (
    <>
      Connectors are set up under{" "}
      <Link href="/connections" className="link">
        Connections
      </Link>
      .
    </>
  );
  return (
    <Field label="Who carries it out" name={name} hint={hint}>
      <Select defaultValue={value ?? ""}>
        <option value="">The agent, with its own credentials</option>
        {[...new Set([...connectors, ...(value ? [value] : [])])].map((connector) => (
          <option key={connector} value={connector}>
            Countersign, through {connector}
          </option>
        ))}
      </Select>
    </Field>
  );
}

type CarrierEditorProps = {
  version: number;
  kind: keyof RegisterSettings["connectors"];
  chosen: RegisterSettings["connectors"];
  connectors: string[];
};

/** Chooses the connector for payments, or for one channel of messages. */
export function CarrierEditor({ version, kind, chosen, connectors }: CarrierEditorProps): ReactNode {
  const name = `settings.connectors.${kind}`;
  const title = `Choose who carries out ${CARRIED_WORDS[kind].toLowerCase()}`;
  function toEdit(data: FormData): object {
    const entries = Object.entries({ ...chosen, [kind]: optionalOf(data, name) });
    return { settings: { connectors: Object.fromEntries(entries.filter(([, connector]) => connector)) } };
  }
  return (
    <EditDialog label={title} variant="ghost" size="icon" icon={<Pencil />} {...{ title, version, toEdit }}>
      <ConnectorField name={name} connectors={connectors} value={chosen[kind]} />
    </EditDialog>
  );
}
