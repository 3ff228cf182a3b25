"use client";

import { FlaskConical } from "lucide-react";
import { type MouseEvent, type ReactNode, use, useState } from "react";
import { ActionForm, SubmitButton } from "@/components/ui/action-form";
import { Button, type ButtonLook } from "@/components/ui/button";
import { Dialog, DialogActions } from "@/components/ui/dialog";
import { FailureNotice } from "@/components/ui/failure";
import { Field, Input } from "@/components/ui/field";
import { FormStateContext } from "@/components/ui/form-state";
import { optionalOf } from "@/components/ui/form-values";
import { ScriptedButton } from "@/components/ui/scripted-button";
import { useAction } from "@/components/ui/use-action";
import type { Trial } from "@/lib/domain/register/trial/try-register";
import { saveRegister, tryEdit } from "@/lib/surfaces/web/actions/register";
import { TrialResult } from "./trial-result";

type EditProps = {
  version: number;
  /** Builds the edit from the form. The server checks it. */
  toEdit: (data: FormData) => object;
  submit?: string;
  children?: ReactNode;
};

type EditDialogProps = EditProps & ButtonLook & { label: ReactNode; title: string; description?: ReactNode };

/** Every change to the Register is made here, so each can be tried first and is saved with a reason. */
export function EditDialog({
  label,
  title,
  description,
  variant,
  size = "sm",
  icon,
  ...edit
}: EditDialogProps): ReactNode {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <ScriptedButton
        {...{ variant, size, icon }}
        aria-haspopup="dialog"
        className="print:hidden"
        onClick={() => setOpen(true)}
      >
        {label}
      </ScriptedButton>
      <Dialog wide open={open} onClose={close} {...{ title, description }}>
        <EditForm {...edit} onClose={close} />
      </Dialog>
    </>
  );
}

function EditForm({
  version,
  toEdit,
  submit = "Save",
  onClose,
  children,
}: EditProps & { onClose: () => void }): ReactNode {
  // The page may be refreshed behind the dialog, but the fields still hold the version that it opened on.
  const [opened] = useState(version);
  const [trial, setTrial] = useState<Trial>();
  const trying = useAction(tryEdit, { refresh: false, onSuccess: setTrial });

  function forgetTrial(): void {
    setTrial(undefined);
    trying.clearFailure();
  }

  function tryIt(form: HTMLFormElement): void {
    forgetTrial();
    if (form.reportValidity()) trying.run(toEdit(new FormData(form)));
  }

  const { failure } = trying;
  return (
    <ActionForm
      action={saveRegister}
      toInput={(data) => ({ ...toEdit(data), version: opened, reason: optionalOf(data, "reason") })}
      success={(saved) =>
        saved.version === opened ? "Nothing was changed" : `Version ${saved.version} is in force`
      }
      onSuccess={onClose}
      onFailure={trying.clearFailure}
      footer={
        <DialogActions>
          <TryButton pending={trying.pending} onTry={tryIt} />
          <Button onClick={onClose}>Cancel</Button>
          <SubmitButton>{submit}</SubmitButton>
        </DialogActions>
      }
    >
      <div className="flex flex-col gap-4 empty:hidden" onChange={forgetTrial}>
        {children}
      </div>
      <Field label="Why you are changing it" name="reason" optional>
        <Input maxLength={500} />
      </Field>
      {trial && <TrialResult trial={trial} />}
      <FailureNotice
        failure={
          failure && { ...failure, message: Object.values(failure.fields ?? {})[0] ?? failure.message }
        }
      />
    </ActionForm>
  );
}

/** A trial's answer takes the place of whatever the last attempt to save was told. */
function TryButton({
  pending,
  onTry,
}: {
  pending: boolean;
  onTry: (form: HTMLFormElement) => void;
}): ReactNode {
  const { clearFailure } = use(FormStateContext);
  function tryIt({ currentTarget: { form } }: MouseEvent<HTMLButtonElement>): void {
    clearFailure?.();
    if (form) onTry(form);
  }
  return (
    <Button icon={<FlaskConical />} pending={pending} onClick={tryIt} className="me-auto max-md:basis-full!">
      Try before saving
    </Button>
  );
}
