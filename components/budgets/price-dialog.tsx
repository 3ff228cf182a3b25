"use client";

import type { ReactNode } from "react";
import { Field, Input } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { numberOf, textOf } from "@/components/ui/form-values";
import type { OwnPrice } from "@/lib/contract/provider";
import { typedAmount } from "@/lib/contract/typed-amount";
import { priceModel } from "@/lib/surfaces/web/actions/budgets";

const RATES = [
  { name: "input", label: "Input", optional: false },
  { name: "output", label: "Output", optional: false },
  { name: "cacheRead", label: "Cache read", optional: true },
  { name: "cacheWrite", label: "Cache write", optional: true },
] as const;

/** Gives one of the provider's models a price, or changes `price`. */
export function PriceDialog({ id, price }: { id: string; price?: OwnPrice }): ReactNode {
  return (
    <FormDialog
      {...(price
        ? { label: "Change", variant: "menu", title: `Change the price of ${price.model}` }
        : { label: "Set a price", size: "sm", title: "Set a model's price" })}
      description="In US dollars for a million tokens, as on the provider's price page."
      submit="Save price"
      success="Price saved"
      action={priceModel}
      toInput={(data) => ({
        id,
        model: price?.model ?? textOf(data, "model"),
        ...Object.fromEntries(
          RATES.map(({ name }) => [name, typedAmount(textOf(data, name), "USD") || undefined]),
        ),
        contextTokens: numberOf(data, "contextTokens") || undefined,
      })}
    >
      {!price && (
        <Field label="Model" name="model" hint="Exactly as agents name it.">
          <Input required autoCapitalize="none" />
        </Field>
      )}
      <div className="grid grid-cols-2 gap-4">
        {RATES.map(({ name, label, optional }) => (
          <Field key={name} {...{ name, label, optional }}>
            <Input inputMode="decimal" required={!optional} defaultValue={price?.[name]} />
          </Field>
        ))}
      </div>
      <Field
        label="Context window"
        name="contextTokens"
        optional
        hint="In tokens. Calls with files or a stored conversation need it."
      >
        <Input type="number" min={1} defaultValue={price?.contextTokens} />
      </Field>
    </FormDialog>
  );
}
