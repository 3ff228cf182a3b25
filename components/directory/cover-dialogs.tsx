"use client";

import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Checkbox, Fieldset } from "@/components/ui/choice";
import { Field, Input } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { optionalOf, textOf, textsOf } from "@/components/ui/form-values";
import { bookLeave, delegate } from "@/lib/surfaces/web/actions/directory";
import { StaffPicker } from "./staff-picker";

type Props = { personId: string; name: string; scopes: string[]; today: string };

function DayFields({ today }: { today: string }): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-3">
      <Field label="First day" name="from">
        <Input type="date" defaultValue={today} required />
      </Field>
      <Field label="Last day" name="to">
        <Input type="date" required />
      </Field>
    </div>
  );
}

function coverOf(data: FormData, personId: string): object {
  return {
    personId,
    from: textOf(data, "from"),
    to: textOf(data, "to"),
    delegateId: optionalOf(data, "delegateId"),
  };
}

export function AddLeave({ personId, name, scopes, today }: Props): ReactNode {
  return (
    <FormDialog
      label="Add leave"
      size="sm"
      icon={<Plus />}
      title={`Leave for ${name}`}
      description="Whole days in their own time zone, both ends included."
      submit="Add leave"
      success="Leave added"
      action={bookLeave}
      toInput={(data) => coverOf(data, personId)}
    >
      <DayFields today={today} />
      {scopes.length > 0 && (
        <StaffPicker
          label="Who covers their approvals?"
          except={personId}
          nobody="Nobody: the other holders, or else the owner"
        />
      )}
    </FormDialog>
  );
}

export function DelegateScopes({ personId, name, scopes, today }: Props): ReactNode {
  return (
    <FormDialog
      label="Delegate"
      size="sm"
      title={`Delegate ${name}'s scopes`}
      description="The delegate has the same limits, and cannot pass the scopes on."
      submit="Delegate"
      success="Scopes delegated"
      action={delegate}
      toInput={(data) => ({ ...coverOf(data, personId), scopes: textsOf(data, "scopes") })}
    >
      <Fieldset label="Scopes" name="scopes">
        {scopes.map((scope) => (
          <Checkbox key={scope} label={scope} name="scopes" value={scope} defaultChecked />
        ))}
      </Fieldset>
      <DayFields today={today} />
      <StaffPicker label="To whom?" except={personId} />
    </FormDialog>
  );
}
