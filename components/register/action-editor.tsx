"use client";

import { Pencil, Plus } from "lucide-react";
import type { ChangeEvent, ReactNode } from "react";
import { ConnectorField } from "@/components/connections/connector-choice";
import { RadioCards } from "@/components/ui/choice";
import { Field, Input } from "@/components/ui/field";
import { optionalOf } from "@/components/ui/form-values";
import type { Action } from "@/lib/contract/register";
import { EFFECT_WORDS } from "@/lib/contract/register-words";
import type { EditorChoices } from "@/lib/domain/register/editor-choices";
import { EditDialog } from "./edit-dialog";
import { ScopeField } from "./scope-field";

type ActionEditorProps = {
  version: number;
  existing?: Action;
  /** The names in use, so that a new action does not replace one. */
  taken?: string[];
  choices: EditorChoices;
};

const PLACES = [
  { key: "recipientAt", label: "Recipient's field", hint: "Then the rules for messages apply." },
  { key: "amountAt", label: "Amount's field", hint: "Then bands apply." },
  { key: "currencyAt", label: "Currency's field", hint: "Without it, the company's." },
  { key: "payeeAt", label: "Payee's field", hint: "Only if it changes bank details." },
  { key: "accountAt", label: "New account's field", hint: "Then the next payment is marked." },
] as const;

const FIELDS = ["name", "effect", "scope", "connector", ...PLACES.map(({ key }) => key)];

export function ActionEditor({ version, existing, taken = [], choices }: ActionEditorProps): ReactNode {
  const button = existing
    ? ({ label: `Edit ${existing.name}`, variant: "ghost", size: "icon", icon: <Pencil /> } as const)
    : { label: "Register an action", icon: <Plus /> };

  function checkName({ currentTarget: input }: ChangeEvent<HTMLInputElement>): void {
    input.setCustomValidity(taken.includes(input.value.trim()) ? "This action is registered already." : "");
  }

  return (
    <EditDialog
      {...button}
      title={existing ? `Edit ${existing.name}` : "Register an action"}
      version={version}
      toEdit={(data) => ({
        saveAction: Object.fromEntries(FIELDS.map((key) => [key, optionalOf(data, `saveAction.${key}`)])),
      })}
    >
      <Field label="Name" name="saveAction.name" hint="Exactly as the agent calls it, such as issue_refund.">
        <Input
          required
          readOnly={Boolean(existing)}
          defaultValue={existing?.name}
          onChange={checkName}
          autoCapitalize="off"
        />
      </Field>
      <RadioCards
        label="What it does"
        name="saveAction.effect"
        options={EFFECT_WORDS}
        defaultValue={existing?.effect ?? "external"}
      />
      <ScopeField
        name="saveAction.scope"
        scopes={choices.scopes}
        value={existing?.scope}
        without="The owner"
      />
      <ConnectorField
        name="saveAction.connector"
        connectors={choices.connectors}
        value={existing?.connector}
      />
      <p className="text-sm text-muted">
        If it writes to someone or moves money, name the fields that say so, as a draft of it shows them:
        customer.email, for one.
      </p>
      <div className="grid gap-4 md:grid-cols-3">
        {PLACES.map(({ key, label, hint }) => (
          <Field key={key} label={label} name={`saveAction.${key}`} hint={hint} optional>
            <Input defaultValue={existing?.[key]} autoCapitalize="off" />
          </Field>
        ))}
      </div>
    </EditDialog>
  );
}
