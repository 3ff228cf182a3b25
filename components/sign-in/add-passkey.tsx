"use client";

import { startRegistration } from "@simplewebauthn/browser";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Field, Input } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import type { Outcome } from "@/lib/contract/outcome";
import { newPasskeyOptions, savePasskey } from "@/lib/surfaces/web/actions/account";
import { askDevice } from "./ask-device";

export function AddPasskey({ origin, suggestedName }: { origin: string; suggestedName: string }): ReactNode {
  async function add({ name }: { name: string }): Promise<Outcome<null>> {
    const options = await newPasskeyOptions();
    if (!options.ok) return options;
    const answer = await askDevice(origin, () => startRegistration({ optionsJSON: options.value }));
    return answer.ok ? savePasskey({ name, answer: answer.value }) : answer;
  }

  return (
    <FormDialog
      label="Add a passkey"
      icon={<Plus />}
      title="Add a passkey"
      description="Your device will ask for its PIN, or your fingerprint or face. None of those leaves the device."
      submit="Continue"
      action={add}
      success="Passkey added"
    >
      <Field label="Name" name="name" hint="So that you can tell it from your others.">
        <Input required pattern=".*\S.*" maxLength={60} defaultValue={suggestedName} />
      </Field>
    </FormDialog>
  );
}
