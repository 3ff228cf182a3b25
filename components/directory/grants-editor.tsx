"use client";

import { Pencil, Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Checkbox, Fieldset } from "@/components/ui/choice";
import { Input, Select } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { numberOf, textsOf } from "@/components/ui/form-values";
import type { Grant } from "@/lib/contract/person";
import { typedAmount } from "@/lib/contract/typed-amount";
import { saveScopes } from "@/lib/surfaces/web/actions/directory";
import { CurrencyOptions } from "./currency-options";
import { OpenedVersion } from "./opened-version";
import type { EditedPerson } from "./person-dialogs";

type ScopeProps = { scope: string; grants: Grant[]; currency: string };

function ScopeFields({ scope, grants, currency }: ScopeProps): ReactNode {
  const [held, setHeld] = useState(grants.length > 0);
  const [bands, setBands] = useState(
    grants.flatMap((grant) => (grant.upTo ? { upTo: grant.upTo, currency: grant.currency ?? currency } : [])),
  );
  return (
    <div className="grid gap-1.5 py-1.5">
      <div className="flex min-h-(--control-sm) items-center justify-between gap-2">
        <Checkbox
          label={scope}
          name="scope"
          value={scope}
          checked={held}
          onChange={({ target }) => setHeld(target.checked)}
        />
        {held && (
          <Button
            variant="ghost"
            size="sm"
            icon={<Plus />}
            onClick={() => setBands([...bands, { upTo: "", currency }])}
          >
            {bands.length > 0 ? "Another currency" : "Set a limit"}
            <span className="sr-only"> for {scope}</span>
          </Button>
        )}
      </div>
      {held &&
        bands.map((band, index) => (
          <div key={index} className="flex items-center gap-2 ps-6.5">
            <span className="shrink-0 text-sm text-muted">Up to</span>
            <Input
              name={`upTo ${scope}`}
              aria-label={`Limit for ${scope}`}
              inputMode="decimal"
              required
              pattern=".*\S.*"
              autoComplete="off"
              value={band.upTo}
              onChange={({ target }) => setBands(bands.with(index, { ...band, upTo: target.value }))}
            />
            <Select
              name={`currency ${scope}`}
              aria-label={`Currency for ${scope}`}
              value={band.currency}
              className="w-24 shrink-0"
              onChange={({ target }) => setBands(bands.with(index, { ...band, currency: target.value }))}
            >
              <CurrencyOptions first={currency} />
            </Select>
            <Button
              variant="ghost"
              size="icon"
              icon={<X />}
              onClick={() => setBands(bands.toSpliced(index, 1))}
            >
              Remove this limit on {scope}
            </Button>
          </div>
        ))}
    </div>
  );
}

function grantsOf(data: FormData): Grant[] {
  return textsOf(data, "scope").flatMap((scope) => {
    const amounts = textsOf(data, `upTo ${scope}`);
    const bands = textsOf(data, `currency ${scope}`).map((currency, index) => ({
      scope,
      upTo: typedAmount(amounts[index] ?? "", currency),
      currency,
    }));
    return bands.length > 0 ? bands : [{ scope }];
  });
}

export function EditGrants({
  personId,
  version,
  entry,
  scopes,
  currency,
}: EditedPerson & { scopes: string[]; currency: string }): ReactNode {
  return (
    <FormDialog
      label="Edit scopes"
      size="sm"
      icon={<Pencil />}
      title={`What ${entry.name} can approve`}
      submit="Save"
      success="Scopes saved"
      action={saveScopes}
      toInput={(data) => ({ personId, version: numberOf(data, "version"), scopes: grantsOf(data) })}
    >
      <OpenedVersion version={version} />
      <Fieldset
        label="Scopes"
        name="scopes"
        className="gap-0 divide-y border-y"
        hint="A limit counts all that goes to one payee in 7 days. It covers no other currency, and no draft without an amount."
      >
        {scopes.map((scope) => (
          <ScopeFields
            key={scope}
            scope={scope}
            currency={currency}
            grants={(entry.scopes ?? []).filter((grant) => grant.scope === scope)}
          />
        ))}
      </Fieldset>
    </FormDialog>
  );
}
