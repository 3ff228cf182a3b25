"use client";

import { type ReactNode, useState } from "react";
import { ActionForm, SubmitButton } from "@/components/ui/action-form";
import { Field, Input, Select } from "@/components/ui/field";
import { useHydrated } from "@/components/ui/scripted-button";
import type { Choice, CompanyChoices } from "@/lib/domain/sign-in/company-choices";
import { setUp } from "@/lib/surfaces/web/actions/sign-in";
import { currencyOf, guessPlace, type Place } from "./guess-place";

export function SetUpForm({ token, choices }: { token: string; choices: CompanyChoices }): ReactNode {
  const [chosen, setChosen] = useState<Partial<Place>>({});
  const guess = useHydrated()
    ? guessPlace(choices, Intl.DateTimeFormat().resolvedOptions().timeZone, navigator.language)
    : undefined;

  function choose(part: keyof Place, value: string): void {
    const follows = part === "country" && { currency: currencyOf(value) };
    setChosen({ ...chosen, ...follows, [part]: value });
  }

  function select(part: keyof Place, options: Choice[]): ReactNode {
    const value = chosen[part] ?? guess?.[part] ?? "";
    return (
      <Select required value={value} onChange={({ target }) => choose(part, target.value)}>
        {/* A browser may know a name that the server's list lacks. */}
        {!options.some((option) => option.value === value) && (
          <option value={value}>{value || "Choose…"}</option>
        )}
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </Select>
    );
  }

  return (
    <ActionForm
      action={setUp}
      input={{ token }}
      footer={<SubmitButton size="lg">Create the company</SubmitButton>}
    >
      <Field label="Company name" name="name">
        <Input required maxLength={200} autoComplete="organization" />
      </Field>
      <div className="grid gap-4 md:grid-cols-2">
        <Field label="Your name" name="ownerName">
          <Input required maxLength={200} autoComplete="name" />
        </Field>
        <Field label="Your e-mail address" name="ownerAddress" hint="You will sign in with this.">
          <Input required type="email" autoComplete="email" />
        </Field>
        <Field label="Country" name="country" hint="For reading local phone numbers.">
          {select("country", choices.countries)}
        </Field>
        <Field label="Currency" name="currency" hint="For approval limits.">
          {select("currency", choices.currencies)}
        </Field>
      </div>
      <Field label="Time zone" name="timeZone" hint="For working hours, unless a person has their own.">
        {select("timeZone", choices.zones)}
      </Field>
    </ActionForm>
  );
}
