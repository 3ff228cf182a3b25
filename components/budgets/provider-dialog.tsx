"use client";

import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { OwnNetwork } from "@/components/connections/address-fields";
import { Checkbox, Fieldset } from "@/components/ui/choice";
import { Disclosure } from "@/components/ui/disclosure";
import { Field, Input, Select } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { numberOf } from "@/components/ui/form-values";
import { ALLOWANCES, DEFAULT_OUTPUT_TOKENS } from "@/lib/contract/provider";
import type { ProviderView } from "@/lib/domain/budgets/providers/provider-changes";
import { setUpProvider } from "@/lib/surfaces/web/actions/budgets";

const ADDRESSES = { openai: "https://api.openai.com/v1", anthropic: "https://api.anthropic.com" };

/** Adds a provider, or changes `provider`. */
export function ProviderDialog({ provider }: { provider?: ProviderView }): ReactNode {
  return (
    <FormDialog
      {...(provider
        ? { label: "Change", variant: "menu", title: `Change ${provider.name}`, submit: "Save" }
        : {
            label: "Add provider",
            variant: "primary",
            icon: <Plus />,
            title: "Add a model provider",
            submit: "Add provider",
          })}
      success="Provider saved"
      action={setUpProvider}
      toInput={(data) => ({
        ...Object.fromEntries(data),
        id: provider?.id,
        allowPrivate: data.has("allowPrivate"),
        allows: Object.keys(ALLOWANCES).filter((one) => data.getAll("allows").includes(one)),
        outputTokens: numberOf(data, "outputTokens"),
      })}
    >
      <Whereabouts provider={provider} />
      <Field
        label="Key"
        name="key"
        hint={
          provider
            ? "Leave it blank to keep the key. A new address needs it again."
            : "Countersign keeps it encrypted, and never shows it."
        }
      >
        <Input type="password" autoComplete="new-password" required={!provider} />
      </Field>
      <Disclosure
        summary="More settings"
        open={provider && (provider.allowPrivate || provider.allows.length > 0)}
      >
        <div className="grid gap-4">
          <OwnNetwork allowed={provider?.allowPrivate} />
          <Fieldset
            label="What it may do by itself"
            hint="These go around the Door, and can cost more than was reserved."
          >
            {Object.entries(ALLOWANCES).map(([value, label]) => (
              <Checkbox
                key={value}
                name="allows"
                value={value}
                label={label}
                defaultChecked={provider?.allows.some((one) => one === value)}
              />
            ))}
          </Fieldset>
          <Field
            label="Longest answer"
            name="outputTokens"
            hint="In tokens, for a call that sets no limit itself."
          >
            <Input type="number" min={1} defaultValue={provider?.outputTokens ?? DEFAULT_OUTPUT_TOKENS} />
          </Field>
        </div>
      </Disclosure>
    </FormDialog>
  );
}

/** A new provider's name and address follow its kind. */
function Whereabouts({ provider }: { provider: ProviderView | undefined }): ReactNode {
  const [api, setApi] = useState(provider?.api ?? "openai");
  const key = provider?.id ?? api;
  return (
    <>
      <Field label="Kind" name="api">
        <Select
          value={api}
          onChange={({ target }) => setApi(target.value === "anthropic" ? "anthropic" : "openai")}
        >
          <option value="openai">OpenAI, or one that works like it</option>
          <option value="anthropic">Anthropic, or one that works like it</option>
        </Select>
      </Field>
      <Field label="Name" name="name" hint="It ends the address that agents use.">
        <Input key={key} required maxLength={40} autoCapitalize="none" defaultValue={provider?.name ?? api} />
      </Field>
      <Field label="Address" name="baseUrl">
        <Input key={key} required type="url" defaultValue={provider?.baseUrl ?? ADDRESSES[api]} />
      </Field>
    </>
  );
}
