"use client";

import { ChevronsUpDown, CircleAlert } from "lucide-react";
import { type ComponentProps, createContext, type ReactNode, use, useId } from "react";
import { cn } from "./class-names";
import { useFieldError } from "./form-state";

type Wiring = { id?: string; name?: string; "aria-describedby"?: string; "aria-invalid"?: true };

const WiringContext = createContext<Wiring>({});

type NotesProps = { id: string; hint?: ReactNode; error?: string };

/** The hint and the error of a control, as one element for its `aria-describedby`. */
export function FieldNotes({ id, hint, error }: NotesProps): ReactNode {
  return (
    <div id={id} className="grid gap-1 text-sm empty:hidden">
      {error && (
        <p className="flex gap-1.5 text-danger">
          <CircleAlert className="mt-0.5" />
          {error}
        </p>
      )}
      {hint && <p className="text-muted">{hint}</p>}
    </div>
  );
}

type FieldProps = {
  label: ReactNode;
  /** Names the control inside, and picks its error from the enclosing `ActionForm`. */
  name?: string;
  hint?: ReactNode;
  error?: string;
  optional?: boolean;
  className?: string;
  children: ReactNode;
};

export function Field({ label, name, hint, error, optional, className, children }: FieldProps): ReactNode {
  const id = useId();
  const formError = useFieldError(name);
  const shown = error ?? formError;
  const wiring: Wiring = {
    id,
    name,
    "aria-describedby": `${id}-notes`,
    "aria-invalid": shown ? true : undefined,
  };
  return (
    <div className={cn("flex min-w-0 flex-col gap-1.5", className)}>
      <div className="flex items-baseline justify-between gap-2 text-sm">
        <label htmlFor={id} className="font-medium">
          {label}
        </label>
        {optional && <span className="text-xs text-muted">Optional</span>}
      </div>
      <WiringContext value={wiring}>{children}</WiringContext>
      <FieldNotes id={`${id}-notes`} hint={hint} error={shown} />
    </div>
  );
}

const control =
  "w-full min-w-0 rounded-md border border-line-strong border-b-edge bg-surface px-2.5 text-base text-ink -outline-offset-1 placeholder:text-muted disabled:bg-sunken disabled:text-muted aria-invalid:border-danger aria-invalid:outline-danger";

const filePicker =
  "h-auto border-dashed border-edge bg-sunken p-3 text-sm text-muted file:me-3 file:h-(--control-sm) file:cursor-pointer file:rounded-md file:border file:border-line-strong file:bg-raised file:px-2.5 file:font-medium file:text-ink";

export function Input({ className, ...rest }: ComponentProps<"input">): ReactNode {
  return (
    <input
      {...use(WiringContext)}
      {...rest}
      className={cn(control, "h-(--control)", rest.type === "file" && filePicker, className)}
    />
  );
}

export function HiddenFields({ entries }: { entries: [string, string | number][] }): ReactNode {
  return entries.map(([name, value], i) => <input key={i} type="hidden" name={name} value={value} />);
}

export function Textarea({ className, rows = 3, ...rest }: ComponentProps<"textarea">): ReactNode {
  return (
    <textarea {...use(WiringContext)} {...rest} rows={rows} className={cn(control, "py-1.5", className)} />
  );
}

export function Select({ className, ...rest }: ComponentProps<"select">): ReactNode {
  return (
    <div className={cn("relative min-w-0", className)}>
      <select
        {...use(WiringContext)}
        {...rest}
        className={cn(control, "h-(--control) appearance-none truncate pe-8")}
      />
      <ChevronsUpDown className="pointer-events-none absolute inset-y-0 end-2.5 my-auto size-3.5 text-muted" />
    </div>
  );
}
