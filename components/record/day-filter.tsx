"use client";

import { parseAsString, useQueryStates } from "nuqs";
import { type ReactNode, useId } from "react";
import { Input } from "@/components/ui/field";

export function DayFilter({ label, param }: { label: string; param: string }): ReactNode {
  const id = useId();
  const [values, setValues] = useQueryStates(
    { [param]: parseAsString, cursor: parseAsString },
    { shallow: false },
  );
  return (
    <div className="flex items-center gap-2 shrink-0">
      <label htmlFor={id} className="shrink-0 text-sm text-muted">
        {label}
      </label>
      <Input
        id={id}
        type="date"
        max="9999-12-31"
        value={values[param] ?? ""}
        onChange={(event) => void setValues({ [param]: event.target.value || null, cursor: null })}
        className="w-40 md:w-36"
      />
    </div>
  );
}
