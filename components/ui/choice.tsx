"use client";

import { type ComponentProps, type ReactNode, useId } from "react";
import { cn } from "./class-names";
import { FieldNotes } from "./field";
import { useFieldError } from "./form-state";

const tick = "mt-[3px] size-4 shrink-0 accent-accent";

type CheckboxProps = Omit<ComponentProps<"input">, "type"> & { label: ReactNode; hint?: ReactNode };

export function Checkbox({ label, hint, className, ...rest }: CheckboxProps): ReactNode {
  const id = useId();
  const formError = useFieldError(rest.name);
  // A box with a value is one of several, and their `Fieldset` shows the error once.
  const error = rest.value === undefined ? formError : undefined;
  return (
    <div className={className}>
      <label className="flex w-fit cursor-pointer gap-2.5 py-0.5 has-disabled:cursor-default has-disabled:text-muted max-md:py-1.5">
        <input
          {...rest}
          type="checkbox"
          aria-describedby={id}
          aria-invalid={error ? true : undefined}
          className={tick}
        />
        <span>{label}</span>
      </label>
      <div className="ps-6.5">
        <FieldNotes id={id} hint={hint} error={error} />
      </div>
    </div>
  );
}

type FieldsetProps = {
  label: ReactNode;
  name?: string;
  hint?: ReactNode;
  className?: string;
  children: ReactNode;
};

/** Several controls under one label, with one hint and the form's error for `name`. */
export function Fieldset({ label, name, hint, className, children }: FieldsetProps): ReactNode {
  const id = useId();
  const error = useFieldError(name);
  return (
    <fieldset
      name={name}
      aria-describedby={id}
      data-invalid={error ? "" : undefined}
      className="flex min-w-0 flex-col gap-1.5"
    >
      <legend className="mb-1.5 text-sm font-medium">{label}</legend>
      <div className={cn("grid gap-1", className)}>{children}</div>
      <FieldNotes id={id} hint={hint} error={error} />
    </fieldset>
  );
}

type RadioCardsProps<Value extends string> = Omit<FieldsetProps, "children"> & {
  name: string;
  options: readonly { value: Value; label: ReactNode; description?: ReactNode }[];
  defaultValue?: Value;
  value?: Value;
  onChange?: (value: Value) => void;
  required?: boolean;
  disabled?: boolean;
};

export function RadioCards<Value extends string>({
  options,
  defaultValue,
  value,
  onChange,
  required,
  disabled,
  className,
  ...group
}: RadioCardsProps<Value>): ReactNode {
  return (
    <Fieldset {...group} className={cn("gap-2", className)}>
      {options.map((option) => (
        <label
          key={option.value}
          className="flex cursor-pointer gap-2.5 rounded-lg border border-line-strong px-3 py-2.5 transition-colors hover:bg-sunken has-checked:border-accent has-checked:bg-accent-soft has-disabled:pointer-events-none"
        >
          <input
            type="radio"
            name={group.name}
            value={option.value}
            {...(value === undefined
              ? { defaultChecked: option.value === defaultValue }
              : { checked: option.value === value })}
            onChange={() => onChange?.(option.value)}
            required={required}
            disabled={disabled}
            className={tick}
          />
          <span className="min-w-0">
            <span className="block font-medium">{option.label}</span>
            {option.description && <span className="block text-sm text-muted">{option.description}</span>}
          </span>
        </label>
      ))}
    </Fieldset>
  );
}
