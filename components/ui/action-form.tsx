"use client";

import { type ReactNode, type SubmitEvent, use, useEffect, useRef, useState } from "react";
import type { ButtonProps } from "./button";
import { cn } from "./class-names";
import { FailureNotice, toastFailure } from "./failure";
import { FormStateContext, isWithin } from "./form-state";
import { ScriptedButton } from "./scripted-button";
import { type Action, type ActionOptions, type Failure, useAction } from "./use-action";

export type ActionFormProps<Input, Value> = ActionOptions<Value> & {
  action: Action<Input, Value>;
  /** Parts of the input that are not typed in, such as an id. They are added to the form's fields. */
  input?: Partial<Input>;
  /** Builds the whole input instead, where it is more than one string a field. */
  toInput?: (data: FormData) => Input;
  /** The main button's text. */
  submit?: ReactNode;
  /** Buttons of your own, in place of `submit`. */
  footer?: ReactNode;
  className?: string;
  children?: ReactNode;
};

/** A message that only repeats the field errors gives way, since each is shown beside its field. */
function summarise({ message, fields = {} }: Failure): string {
  const errors = Object.values(fields);
  const repeats = errors.length > 0 && errors.every((error) => message.includes(error));
  return repeats ? "Something needs correcting first." : message;
}

export function ActionForm<Input, Value>({
  action,
  input,
  toInput,
  submit,
  footer,
  className,
  children,
  ...options
}: ActionFormProps<Input, Value>): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const [names, setNames] = useState<string[]>([]);
  const { run, pending, failure, clearFailure } = useAction(action, {
    ...options,
    onFailure(late) {
      // The form was closed while the answer was on its way.
      if (!form.current) toastFailure(late);
      options.onFailure?.(late);
    },
  });
  const errors = failure?.fields ?? {};
  const unplaced = Object.entries(errors).filter(([path]) => !names.some((name) => isWithin(path, name)));

  useEffect(() => {
    if (!failure) return;
    const invalid = form.current?.querySelector<HTMLElement>("[aria-invalid=true], [data-invalid] input");
    if (invalid) invalid.focus();
    else form.current?.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
  }, [failure]);

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    // React would carry the event out of a dialog and into any form that rendered it.
    event.stopPropagation();
    if (pending) return;
    const data = new FormData(event.currentTarget, event.nativeEvent.submitter);
    const fields = event.currentTarget.querySelectorAll("[name][aria-describedby]");
    setNames([...fields].flatMap((field) => field.getAttribute("name") ?? []));
    // The action parses whatever it is given, so a wrong shape comes back as a failure.
    run(toInput ? toInput(data) : ({ ...Object.fromEntries(data), ...input } as Input));
  }

  return (
    // Until the script has loaded, `method="dialog"` makes submitting do nothing: no field can reach a URL.
    <form ref={form} method="dialog" onSubmit={onSubmit} className={cn("flex flex-col gap-4", className)}>
      <FormStateContext value={{ pending, errors, clearFailure }}>
        {children}
        <FailureNotice failure={failure && { ...failure, message: summarise(failure) }}>
          {unplaced.map(([path, message]) => (
            <p key={path}>{path ? `${path}: ${message}` : message}</p>
          ))}
        </FailureNotice>
        {footer ?? (submit && <SubmitButton className="md:self-start">{submit}</SubmitButton>)}
      </FormStateContext>
    </form>
  );
}

export function SubmitButton(props: ButtonProps): ReactNode {
  const { pending } = use(FormStateContext);
  return <ScriptedButton variant="primary" {...props} type="submit" pending={pending} />;
}
