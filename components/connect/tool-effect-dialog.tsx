"use client";

import type { ReactNode } from "react";
import { RadioCards } from "@/components/ui/choice";
import { FormDialog } from "@/components/ui/form-dialog";
import { EFFECT_WORDS } from "@/lib/contract/register-words";
import type { ListedTool } from "@/lib/domain/upstreams/list-upstreams";
import { saveRegister } from "@/lib/surfaces/web/actions/register";

type Props = { tool: ListedTool; connector: string; version: number };

const HIDDEN = {
  value: "hidden",
  label: "Not offered",
  description: "Agents do not see it, and Countersign never calls it.",
};

/** What a tool counts as is a line in the Register, so this saves a new version of it. */
export function ToolEffectDialog({ tool: { id, name, action }, connector, version }: Props): ReactNode {
  function toEdit(data: FormData): object {
    const effect = data.get("effect");
    return effect === HIDDEN.value
      ? { version, removeAction: id }
      : { version, saveAction: { ...action, name: id, connector, effect } };
  }
  return (
    <FormDialog
      label="Change"
      size="sm"
      title={`What does ${name} do?`}
      description="Go by what you know of it, not by what it says of itself."
      submit="Save"
      success="Register saved"
      action={saveRegister}
      toInput={toEdit}
    >
      <RadioCards
        label="It counts as"
        name="effect"
        options={[...EFFECT_WORDS, HIDDEN]}
        defaultValue={action?.effect ?? HIDDEN.value}
      />
    </FormDialog>
  );
}
