"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { ActionForm, type ActionFormProps, SubmitButton } from "./action-form";
import { Button, type ButtonLook } from "./button";
import { Dialog, DialogActions, type DialogProps } from "./dialog";
import { ScriptedButton } from "./scripted-button";

type FormDialogProps<Input, Value> = Omit<ActionFormProps<Input, Value>, "footer"> &
  Pick<DialogProps, "title" | "description" | "wide"> &
  ButtonLook & {
    /** The text of the button that opens it. */
    label: ReactNode;
    submit: ReactNode;
    danger?: boolean;
    disabled?: boolean;
    /** Keeps the dialog open after success to show this, such as a new key. */
    result?: (value: Value) => ReactNode;
  };

export function FormDialog<Input, Value>({
  label,
  variant,
  size,
  icon,
  className,
  disabled,
  title,
  description,
  wide,
  submit,
  danger,
  result,
  onSuccess,
  ...form
}: FormDialogProps<Input, Value>): ReactNode {
  const [step, setStep] = useState<"closed" | "form" | { shown: ReactNode }>("closed");
  const router = useRouter();

  function close(): void {
    // Held back until now: fresh data could take this dialog, and what it shows once, off the page.
    if (typeof step === "object" && form.refresh !== false) router.refresh();
    setStep("closed");
  }

  function succeed(value: Value): void {
    setStep(result ? { shown: result(value) } : "closed");
    onSuccess?.(value);
  }

  return (
    <>
      <ScriptedButton
        {...{ variant, size, icon, className, disabled }}
        aria-haspopup="dialog"
        onClick={() => setStep("form")}
      >
        {label}
      </ScriptedButton>
      <Dialog key={typeof step} open={step !== "closed"} onClose={close} {...{ title, description, wide }}>
        {typeof step === "object" ? (
          <>
            {step.shown}
            <DialogActions>
              <Button variant="primary" onClick={close}>
                Done
              </Button>
            </DialogActions>
          </>
        ) : (
          <ActionForm
            {...form}
            refresh={result ? false : form.refresh}
            onSuccess={succeed}
            footer={
              <DialogActions>
                <Button onClick={close}>Cancel</Button>
                <SubmitButton variant={danger ? "danger" : "primary"}>{submit}</SubmitButton>
              </DialogActions>
            }
          />
        )}
      </Dialog>
    </>
  );
}
