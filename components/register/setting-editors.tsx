"use client";

import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { RadioCards } from "@/components/ui/choice";
import { Field, Input } from "@/components/ui/field";
import type { RegisterSettings } from "@/lib/contract/register";
import type { RegisterEdit } from "@/lib/contract/register-edit";
import {
  CHOICE_WORDS,
  type ChoiceKey,
  keysOf,
  NUMBER_WORDS,
  type NumberKey,
} from "@/lib/contract/register-words";
import { EditDialog } from "./edit-dialog";

type ChoicesProps = { version: number; values: Pick<RegisterSettings, ChoiceKey> };

export function ChoicesEditor({ version, values }: ChoicesProps): ReactNode {
  const keys = keysOf(CHOICE_WORDS);
  return (
    <EditDialog
      label="Turn the dial"
      title="Turn the dial"
      description="Payments, external actions and messages to anyone outside the Directory always wait for a person."
      version={version}
      toEdit={(data) => ({
        settings: Object.fromEntries(keys.map((key) => [key, data.get(`settings.${key}`)])),
      })}
    >
      {keys.map((key) => (
        <RadioCards<string>
          key={key}
          name={`settings.${key}`}
          {...CHOICE_WORDS[key]}
          defaultValue={values[key]}
        />
      ))}
    </EditDialog>
  );
}

type LimitsProps = { version: number; values: Pick<RegisterSettings, NumberKey> };

export function LimitsEditor({ version, values }: LimitsProps): ReactNode {
  const keys = keysOf(NUMBER_WORDS);
  return (
    <EditDialog
      label="Change limits"
      title="Change limits and clocks"
      version={version}
      toEdit={(data) => ({
        settings: Object.fromEntries(keys.map((key) => [key, Number(data.get(`settings.${key}`))])),
      })}
    >
      <div className="grid gap-4 md:grid-cols-2">
        {keys.map((key) => {
          const { label, unit, hint } = NUMBER_WORDS[key];
          return (
            <Field key={key} label={`${label} (${unit})`} name={`settings.${key}`} hint={hint}>
              <Input type="number" min={0} step="any" required defaultValue={values[key]} />
            </Field>
          );
        })}
      </div>
    </EditDialog>
  );
}

type RemoveProps = { version: number; name: string; consequence: string; edit: RegisterEdit };

export function RemoveLine({ version, name, consequence, edit }: RemoveProps): ReactNode {
  return (
    <EditDialog
      label={`Remove ${name}`}
      variant="ghost"
      size="icon"
      icon={<Trash2 />}
      title={`Remove “${name}”?`}
      description={consequence}
      submit="Remove"
      version={version}
      toEdit={() => edit}
    />
  );
}
