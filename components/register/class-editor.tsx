"use client";

import { Pencil, Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Checkbox, Fieldset, RadioCards } from "@/components/ui/choice";
import { Field, Input, Select } from "@/components/ui/field";
import { optionalOf } from "@/components/ui/form-values";
import type { Conditions, DraftClass } from "@/lib/contract/draft-class";
import { keysOf } from "@/lib/contract/register-words";
import type { EditorChoices } from "@/lib/domain/register/editor-choices";
import { CONDITION_FORMS } from "./condition-fields";
import { EditDialog } from "./edit-dialog";
import { ScopeField } from "./scope-field";

type ClassEditorProps = { version: number; existing?: DraftClass; choices: EditorChoices; currency: string };

const CONDITIONS = keysOf(CONDITION_FORMS);

const WHEN_A_RULE_BREAKS = [
  { value: "stop", label: "Stop it", description: "It does not leave, and you are told." },
  {
    value: "allow",
    label: "Let it go, and record that",
    description: "Only if the broken rule is about hours, leave, limits or repeats. You are told.",
  },
];

function readClass(data: FormData, id: string | undefined): object {
  const given = CONDITIONS.filter((key) => data.getAll("conditions").includes(key));
  return {
    id,
    name: data.get("saveClass.name"),
    when: Object.fromEntries(
      given.map((key) => [key, CONDITION_FORMS[key].read(data, `saveClass.when.${key}`)]),
    ),
    scope: optionalOf(data, "saveClass.scope"),
    people: data.has("twoPeople") ? 2 : 1,
    needsPasskey: data.has("needsPasskey"),
    needsVerifiedEvidence: data.has("needsVerifiedEvidence"),
    whenRuleBreaks: data.get("whenRuleBreaks"),
  };
}

export function ClassEditor({ version, existing, choices, currency }: ClassEditorProps): ReactNode {
  const button = existing
    ? ({ label: `Edit ${existing.name}`, variant: "ghost", size: "icon", icon: <Pencil /> } as const)
    : { label: "Add to the list", icon: <Plus /> };
  return (
    <EditDialog
      {...button}
      title={existing ? `Edit “${existing.name}”` : "Add to the list"}
      version={version}
      toEdit={(data) => ({ saveClass: readClass(data, existing?.id) })}
    >
      <Field label="Name" name="saveClass.name" hint="In your own words, such as “Anything about a refund”.">
        <Input required maxLength={120} defaultValue={existing?.name} />
      </Field>
      <ConditionsEditor when={existing?.when ?? {}} agents={choices.agents} currency={currency} />
      <ScopeField
        name="saveClass.scope"
        scopes={choices.scopes}
        value={existing?.scope}
        without="Whoever would anyway"
      />
      <Fieldset label="It also needs">
        <Checkbox name="twoPeople" label="Two different people" defaultChecked={existing?.people === 2} />
        <Checkbox
          name="needsPasskey"
          label="A passkey from each approver"
          hint="Each adds theirs under Account. Without one, nobody can approve, not even the owner."
          defaultChecked={existing?.needsPasskey}
        />
        <Checkbox
          name="needsVerifiedEvidence"
          label="A quote from an approved source, or it is refused"
          defaultChecked={existing?.needsVerifiedEvidence}
        />
      </Fieldset>
      <RadioCards
        label="If a rule breaks while checking it"
        name="whenRuleBreaks"
        options={WHEN_A_RULE_BREAKS}
        defaultValue={existing?.whenRuleBreaks ?? "stop"}
        className="md:grid-cols-2"
      />
    </EditDialog>
  );
}

function ConditionsEditor(props: { when: Conditions; agents: string[]; currency: string }): ReactNode {
  const [shown, setShown] = useState(CONDITIONS.filter((key) => props.when[key] !== undefined));
  const unused = CONDITIONS.filter((key) => !shown.includes(key));
  return (
    // Each condition shows its own error, so the whole takes one only while it has none.
    <Fieldset
      label="A draft is on the list when all of this is true"
      name={shown.length > 0 ? undefined : "saveClass.when"}
      className="gap-2"
    >
      {shown.map((key) => (
        <div key={key} className="flex items-start gap-2 rounded-lg border bg-sunken p-3">
          <input type="hidden" name="conditions" value={key} />
          <div className="min-w-0 flex-1">
            {CONDITION_FORMS[key].fields({ ...props, name: `saveClass.when.${key}` })}
          </div>
          <Button
            variant="ghost"
            size="icon"
            icon={<X />}
            className="-me-1.5 -mt-1.5"
            onClick={() => setShown(shown.filter((other) => other !== key))}
          >
            Remove the condition: {CONDITION_FORMS[key].offer}
          </Button>
        </div>
      ))}
      {unused.length > 0 && (
        <Select
          aria-label="Add a condition"
          value=""
          onChange={({ target }) => setShown([...shown, ...unused.filter((key) => key === target.value)])}
        >
          <option value="">Add a condition…</option>
          {unused.map((key) => (
            <option key={key} value={key}>
              {CONDITION_FORMS[key].offer}
            </option>
          ))}
        </Select>
      )}
    </Fieldset>
  );
}
