import type { ReactNode } from "react";
import { Field, Select } from "@/components/ui/field";

type ScopeFieldProps = { name: string; scopes: string[]; value: string | undefined; without: string };

export function ScopeField({ name, scopes, value = "", without }: ScopeFieldProps): ReactNode {
  return (
    <Field label="Who approves it" name={name}>
      <Select defaultValue={value}>
        <option value="">{without}</option>
        {scopes.map((scope) => (
          <option key={scope} value={scope}>
            Whoever holds {scope}
          </option>
        ))}
      </Select>
    </Field>
  );
}
