"use client";

import type { ReactNode } from "react";
import type { ButtonLook } from "./button";
import { dismissFailure, toastFailure } from "./failure";
import { FormDialog } from "./form-dialog";
import { ScriptedButton } from "./scripted-button";
import { type Action, type ActionOptions, useAction } from "./use-action";

type ActionButtonProps<Input, Value> = ActionOptions<Value> &
  ButtonLook & {
    action: Action<Input, Value>;
    input: NoInfer<Input>;
    /** Asks first. `submit` is the confirming button's text, and by default this button's own. */
    confirm?: { title: string; description?: ReactNode; submit?: string; danger?: boolean };
    disabled?: boolean;
    children: ReactNode;
  };

export function ActionButton<Input, Value>({
  confirm,
  ...props
}: ActionButtonProps<Input, Value>): ReactNode {
  if (!confirm) return <ImmediateButton {...props} />;
  const { children, input, ...rest } = props;
  return (
    <FormDialog
      {...rest}
      label={children}
      submit={children}
      danger={rest.variant === "danger"}
      {...confirm}
      toInput={() => input}
    />
  );
}

function ImmediateButton<Input, Value>({
  action,
  input,
  success,
  refresh,
  onSuccess,
  onFailure,
  ...button
}: Omit<ActionButtonProps<Input, Value>, "confirm">): ReactNode {
  const { run, pending } = useAction(action, {
    success,
    refresh,
    onSuccess(value) {
      dismissFailure();
      onSuccess?.(value);
    },
    onFailure(failure) {
      toastFailure(failure);
      onFailure?.(failure);
    },
  });
  return <ScriptedButton {...button} pending={pending} onClick={() => run(input)} />;
}
